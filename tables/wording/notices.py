"""The words of the notices about seats, invitations and friend requests."""

from collections.abc import Sequence

from django.utils.translation import gettext, ngettext, pgettext
from django.utils.translation import gettext_lazy as _

from accounts.languages.words import listed
from tables.models import SeatNotice
from tables.notices import Words

_OF_A_SEAT = {
    SeatNotice.Kind.REMOVED: _("The host removed you from {table}."),
    SeatNotice.Kind.DECLINED: _("The host declined your request to sit at {table}."),
    SeatNotice.Kind.IDLE: _("You lost your seat at {table} by not playing for too long."),
    SeatNotice.Kind.DISCONNECTED: _("You lost your seat at {table} by being offline for too long."),
    SeatNotice.Kind.STAKES_RAISED: _(
        "The stakes have risen at {table}. You get no seat until you accept them."
    ),
    SeatNotice.Kind.SHORT_OF_CREDITS: _("A seat came free at {table}, but you no longer had the buy-in."),
    SeatNotice.Kind.CODE_RENEWED: _("The host changed the link to {table}, which emptied its waiting list."),
    SeatNotice.Kind.CLOSED: _("{table} closed before you got a seat."),
}
_CASHED_OUT = (SeatNotice.Kind.REMOVED, SeatNotice.Kind.IDLE, SeatNotice.Kind.DISCONNECTED)


def seat_notice(notice: SeatNotice) -> Words:
    text = _OF_A_SEAT[SeatNotice.Kind(notice.kind)].format(table=notice.table.shown_title)
    if notice.kind in _CASHED_OUT and notice.table.is_for_credits:
        text = gettext("{sentence} Your chips go back to your credits.").format(sentence=text)
    return Words(text, pgettext("button", "Look"))


def seat_is_ready(title: str) -> Words:
    return Words(gettext("Your seat at {table} is ready.").format(table=title), gettext("Take it"))


def invitation(senders: Sequence[str], title: str) -> Words:
    text = ngettext("{names} invites you to {place}.", "{names} invite you to {place}.", len(senders))
    return Words(
        text.format(names=_several(senders), place=title), pgettext("button of an invitation", "Join")
    )


def friend_requests(askers: Sequence[str]) -> Words:
    text = ngettext("{names} wants to be friends.", "{names} want to be friends.", len(askers))
    return Words(text.format(names=_several(askers)), pgettext("button", "Answer"))


def _several(names: Sequence[str]) -> str:
    if len(names) > 2:
        return gettext("{name} and {count} others").format(name=names[0], count=len(names) - 1)
    return listed(names)
