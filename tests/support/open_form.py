"""A page's form, opened now and sent later as a browser would send it."""

from html.parser import HTMLParser


class OpenForm(HTMLParser):
    def __init__(self, client, path):
        super().__init__()
        self.client, self.path = client, path
        self._show(client.get(path))

    def send(self, **typed):
        """None unticks a box. If the form comes back, it is open again as the answer shows it."""
        fields = {name: value for name, value in (self.values | typed).items() if value is not None}
        response = self.client.post(self.path, fields)
        if response.status_code == 200:
            self._show(response)
        return response

    def save(self, **typed):
        response = self.send(**typed)
        assert response.status_code == 302, response.text

    def _show(self, response):
        assert response.status_code == 200
        self.values, self.select, self.textarea = {}, None, None
        self.reset()
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, kind = given.get("name"), given.get("type")
        if tag in ("select", "datalist"):
            self.select = given if tag == "select" else None
        elif tag == "option" and self.select is None:
            pass
        elif tag == "option" and "multiple" in self.select:
            self.values.setdefault(self.select["name"], []).extend([given["value"]] * ("selected" in given))
        elif tag == "option" and ("selected" in given or self.select["name"] not in self.values):
            self.values[self.select["name"]] = [given["value"]]
        elif tag == "textarea":
            self.textarea = name
        elif tag == "input" and name and kind != "submit":
            if kind not in ("checkbox", "radio"):
                self.values.setdefault(name, []).append(given.get("value", ""))
            elif "checked" in given:
                self.values.setdefault(name, []).append(given.get("value", "on"))

    def handle_data(self, text):
        if self.textarea:
            self.values[self.textarea] = [text.removeprefix("\n").replace("\r\n", "\n").replace("\n", "\r\n")]
        self.textarea = None
