"""Filling in a tournament's form as a browser would."""

from html.parser import HTMLParser

from tournaments.models import Tournament

NEW_EVENT, NEW_SIT_AND_GO = "/tournaments/new/event/", "/tournaments/new/sit-and-go/"


class Fields(HTMLParser):
    """What a browser would send of a page's fields, by name."""

    def __init__(self, html):
        super().__init__()
        self.values, self.select = {}, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name = None if "disabled" in given else given.get("name")
        if tag == "select":
            self.select = name
            if name:
                self.values.setdefault(name, []).append(None)
        elif (
            tag == "option" and self.select and ("selected" in given or self.values[self.select][-1] is None)
        ):
            self.values[self.select][-1] = given["value"]
        elif tag == "input" and name and given.get("type") != "file":
            if given.get("type") not in ("checkbox", "radio"):
                self.values.setdefault(name, []).append(given.get("value", ""))
            elif "checked" in given:
                self.values[name] = [given.get("value", "on")]


class Filling:
    """An open form. What is typed stays typed, and a tool's answer replaces the structure."""

    def __init__(self, client, path=NEW_EVENT, **typed):
        self.client, self.path = client, path
        self.page = client.get(path)
        self.values = Fields(self.page.text).values | typed

    def send(self, **typed):
        return self.client.post(self.path, {k: v for k, v in (self.values | typed).items() if v is not None})

    def use(self, tool, **typed):
        html = self.send(tool=tool, **typed).text
        kept = {
            name: value
            for name, value in self.values.items()
            if not name.startswith(("editing", "replaced", "row_"))
        }
        self.values = kept | Fields(html).values
        return html

    def errors(self, **typed):
        return {name: " ".join(texts) for name, texts in self.send(**typed).context["form"].errors.items()}

    def save(self, **typed):
        answer = self.send(**typed)
        assert answer.status_code == 302, answer.context["form"].errors
        return Tournament.objects.get(code=answer.url.split("/")[2])


def friday_form(client, **typed):
    return Filling(client, **{"title": "Friday", "start": "2027-03-12T20:00"} | typed)
