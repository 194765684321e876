"""What a page needs in order to go from one set of fragments to the next. static/js/table/pieces.js applies it.

A fragment that has changed is sent whole, unless it has the same `frame` as before. Then only the pieces that differ
are sent, each with the chairs or the element that it goes to in `data-at`. One with `data-more` adds cards to a row.
The pieces that have gone are listed in one `data-gone`, each as `<place>.<class>`.
"""

from collections.abc import Hashable
from typing import Any

from tables.display.chairs import Clock
from tables.display.faces import Faces, drawn
from tables.display.fragment import Fragment, Fragments, render_piece


class Differences:
    """They are found once, and can then be worded in each language that the fragments serve."""

    def __init__(
        self, before: Fragments, after: Fragments, frames: dict[str, Hashable] | None = None
    ) -> None:
        """With `frames`, a fragment goes in pieces only if its frame is there, and is put there if it goes whole."""
        self.wholes: list[Fragment] = []
        self.pieces: dict[tuple[str, Any, bool], str] = {}
        """By the kind, the value and whether it is only more cards: where it goes."""
        self.gone: list[str] = []
        for name, part in after.items():
            if (old := before.get(name)) is part or old == part:
                continue
            frame = part.frame
            if old and frame and frame == old.frame and (frames is None or frames.get(name) == frame):
                self._add_pieces(name.removeprefix("chair-"), old, part)
            else:
                self.wholes.append(part)
                if frames is not None:
                    frames[name] = frame

    def _add_pieces(self, place: str, before: Fragment, after: Fragment) -> None:
        for (kind, value), old in zip(after.pieces.items(), before.pieces.values(), strict=True):
            if value == old:
                continue
            if not value:
                self.gone.append(f"{place}.{_class(kind)}")
                continue
            more = _more_cards(kind, old, value) if old else ()
            key = kind, value.as_now if isinstance(value, Clock) else more or value, bool(more)
            self.pieces[key] = f"{self.pieces[key]} {place}" if key in self.pieces else place

    def html(self, language: str) -> str:
        """`language` is the active one."""
        parts: list[str] = [part.render_in(language) for part in self.wholes]
        for (kind, value, is_more), places in self.pieces.items():
            if is_more:
                parts.append(f'<i class="{_class(kind)}" data-at="{places}" data-more>{drawn(value)}</i>')
            else:
                parts.append(
                    str.replace(render_piece(kind, value, language), ">", f' data-at="{places}">', 1)
                )
        if self.gone:
            parts.append(f'<i data-gone="{" ".join(self.gone)}"></i>')
        return "".join(parts)


def changed(before: Fragments, after: Fragments, language: str) -> str:
    return "" if before is after else Differences(before, after).html(language)


def _class(kind: str) -> str:
    return kind.removeprefix("own_")


def _more_cards(kind: str, old: Any, new: Any) -> Faces:
    """The cards that were added to a row of them, if nothing else about it has changed."""
    if kind == "cards" and old.places == new.places:
        old, new = old.cards, new.cards
    # Cards that are all face down are described together.
    elif kind not in ("held", "own_held") or not any(face.card for face in old):
        return ()
    more: Faces = new[len(old) :]
    return more if new[: len(old)] == old else ()
