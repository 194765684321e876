"""A table's page without a browser: its elements by id, changed by each push as static/js/table/pieces.js would."""

import re
from copy import deepcopy
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, TreeBuilder, tostring

from accounts import clock


class _Parser(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.builder = TreeBuilder()
        self.feed(f"<body>{html}</body>")
        self.body = self.builder.close()

    def handle_starttag(self, tag, attributes):
        attributes = {name: value or "" for name, value in attributes}
        # A clock is sent with the time that is left, and runs on in the page.
        for name in {"data-left", "data-countdown"} & attributes.keys():
            attributes[name] = f"until {_now_ms() + int(attributes[name])}"
        self.builder.start(tag, dict(sorted(attributes.items())))
        if tag == "input":
            self.builder.end(tag)

    def handle_endtag(self, tag):
        self.builder.end(tag)

    def handle_data(self, words):
        self.builder.data(words.strip())


def _now_ms():
    return round(clock.now().timestamp() * 1000)


def _kind(element):
    return element.get("class", "").partition(" ")[0]


def _find(whole, *kinds):
    """The parent of the first element of one of those kinds, and its place there."""
    found = ((it, n) for it in whole.iter() for n, child in enumerate(it) if _kind(child) in kinds)
    return next(found, (None, 0))


class Page:
    def __init__(self, html):
        body = _Parser(html).body
        felt = body.iterfind("div[@id='felt']/div/*")
        self.parts = {part.get("id"): part for part in (*body, *felt)}
        del self.parts["felt"]
        self.log = [tostring(line) for line in self.parts.pop("log")]

    def shown(self):
        def left(found):
            return str(max(0, round(int(found[1]) - _now_ms(), -2)))

        return {
            name: re.sub(r"until (\d+)", left, tostring(it, "unicode")) for name, it in self.parts.items()
        }

    def take(self, html):
        for part in _Parser(html).body:
            if part.tag == "li":
                self.log.append(tostring(part))
            elif gone := part.get("data-gone"):
                for place, kind in (each.split(".") for each in gone.split()):
                    parent, index = _find(self._whole(place), kind)
                    del parent[index]
                    self._follow_clock(self._whole(place))
            elif places := part.attrib.pop("data-at", ""):
                for place in places.split():
                    self._put(self._whole(place), deepcopy(part))
                    self._follow_clock(self._whole(place))
            elif part.get("id") in self.parts:
                self.parts[part.get("id")] = part

    def _whole(self, place):
        return self.parts[f"chair-{place}" if place.isdigit() else place]

    def _put(self, whole: Element, piece: Element):
        kind = _kind(piece)
        parent, index = _find(whole, kind)
        if _kind(whole) == kind:
            whole.set("class", piece.get("class") + " on-turn" * ("on-turn" in whole.get("class")))
        elif "data-more" in piece.attrib:
            row = parent[index]
            cards = [card for card in row if "space" not in card.get("class")] + list(piece)
            row[:] = cards + row[len(cards) :]
        elif parent is not None:
            parent[index] = piece
        elif kind == "clock":
            plate, index = _find(whole, "chips")
            plate.insert(index, piece)
        elif kind == "dealer":
            next(child for child in whole if _kind(child) == "plate").append(piece)
        elif kind == "tag":
            parent, index = _find(whole, "wager", "chance")
            whole.insert(len(whole) if parent is None else index, piece)
        else:
            whole.insert(0 if kind == "held" else len(whole), piece)

    def _follow_clock(self, chair):
        classes, has_clock = chair.get("class"), _find(chair, "clock")[0] is not None
        if ("on-turn" in classes) != has_clock:
            chair.set("class", classes + " on-turn" if has_clock else classes.removesuffix(" on-turn"))
            label = chair.get("data-label")
            chair.attrib |= {"data-label": chair.get("aria-label"), "aria-label": label}
