"""How a player's seat stands when they have no decision to make, and what they can do about it."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from accounts.languages.words import fill, listed
from engine.button import Wait
from engine.hand import Phase
from tables.display.fragment import Fragment
from tables.display.tags import misses_hand
from tables.models import Seat
from tables.play import cashier, dealer, lineup
from tables.play.live import LiveTable
from tables.practice_levels import PracticeLevel
from tables.wording.games import game_name

_SITTING_OUT: dict[str, str | Promise] = {
    Seat.Absence.TIMEOUTS: gettext_lazy("Your time ran out twice in a row, so you are sitting out."),
    Seat.Absence.DISCONNECTED: gettext_lazy("You were offline for too long, so you are sitting out."),
    Seat.Absence.WAITING_LIST: gettext_lazy("Your seat is ready. You sit out until you ask to be dealt in."),
}


@dataclass(frozen=True)
class Status(Fragment):
    template = "status"
    text: str = ""
    offer: str = ""
    """The one thing worth a button: `come_back`, `rebuy`, `again` or `stop_waiting`."""
    next_level: PracticeLevel | None = None
    """What the winner of a practice game is offered."""


@dataclass(frozen=True)
class SeatMenu(Fragment):
    template = "seat_menu"
    is_seated: bool = False
    can_leave: bool = False
    is_playing: bool = False
    room: int = 0
    bought_in: int = 0
    straddles: bool | None = None
    """None where the house rules have no straddles."""


_NOTHING = Status()


def seat_menu(live: LiveTable, seat: Seat) -> SeatMenu:
    return SeatMenu(
        True,
        not live.table.is_tournament,
        seat.state == Seat.State.PLAYING,
        cashier.room_for_chips(live, seat),
        seat.bought_in,
        seat.straddles if live.table.house_rules.get("straddler") else None,
    )


def status(live: LiveTable, seat: Seat) -> Status:
    if not live.under_way and dealer.is_practice_over(live):
        level = live.table.practice_level
        harder = PracticeLevel(level).harder if level and seat.stack else None
        return Status(_practice_result(seat.stack, live.table.hand_number), "again", harder)
    if seat.is_dismissed and seat.user_id not in live.table.removed_users:
        return Status(" ".join([_("The club’s game is no longer open to you."), _leaving(live)]))
    if seat.is_dismissed:
        return Status(" ".join([_("The host has removed you."), _leaving(live)]))
    if seat.state == Seat.State.REMOVED:
        return Status(_("You have been removed from the table, and leave when this hand ends."))
    if live.table.is_tournament and not seat.stack:
        return Status(_("You are out of chips."))
    if seat.state == Seat.State.LEAVING:
        return Status(_leaving(live), "come_back")
    if live.table.is_closing and not live.is_in_hand(seat):
        return Status(_("Your chips return to your credits as the table closes.") * live.table.is_for_credits)
    if seat.must_accept and not live.is_in_hand(seat):
        if seat.has_new_terms:
            return Status(_("You sit out until you accept the change."))
        return Status(_("You sit out until you accept the new stakes."))
    if not seat.stack + seat.added:
        return Status(_("You are out of chips. Rebuy to play on."), "rebuy")
    if seat.state == Seat.State.SITTING_OUT:
        why = str(_SITTING_OUT.get(seat.sat_out_for) or _("You are sitting out."))
        cost = [_("You still post, and check or fold at once.")] if live.table.is_tournament else []
        return Status(" ".join([why, *cost]), "come_back")
    if seat.state == Seat.State.LAST_HAND:
        return Status(_("You sit out after this hand."), "come_back")
    if (answer := waiting_for_answer(live)).text:
        return answer
    if seat.added:
        return Status(fill(_("Your {amount:,} added chips play from the next hand."), amount=seat.added))
    if live.current and live.current.index_of(seat.pk) is None:
        return Status(_when_dealt_in(live, seat))
    return _NOTHING


def _practice_result(stack: int, hands: int) -> str:
    if stack:
        words = ngettext(
            "You won all {amount:,} chips in {count:,} hand!",
            "You won all {amount:,} chips in {count:,} hands!",
            hands,
        )
    else:
        words = ngettext(
            "You are out of chips after {count:,} hand.", "You are out of chips after {count:,} hands.", hands
        )
    return fill(words, amount=stack, count=hands)


def _leaving(live: LiveTable) -> str:
    if live.table.is_for_credits:
        return _("You leave, and are paid, when this hand ends.")
    return _("You leave when this hand ends.")


def _when_dealt_in(live: LiveTable, seat: Seat) -> str:
    if lineup.is_in_next_hand(live, seat):
        if misses_hand(live):
            words = _("{game} seats {seats}, so players take turns to miss a hand.")
            return fill(words, game=game_name(live.game.name), seats=live.game.seats)
        return _("You are dealt in at the next hand.")
    if lineup.wait_of(live.table, seat) is Wait.BIG_BLIND:
        return _(
            "You missed a blind or left a short while ago, so you are dealt in when the big blind reaches you."
        )
    return _("You are dealt in at the next hand in which you are not the button or small blind.")


def waiting_for_answer(live: LiveTable) -> Status:
    if live.current and live.current.hand.phase is Phase.ANSWER and (target := live.seat_to_act):
        return Status(fill(_("Waiting for {name} to answer the Short Anchor."), name=target.name))
    if live.current and (voters := live.current.hand.voters):
        names = listed([live.current.players[index].name for index in voters])
        words = ngettext(
            "Waiting for {names} to say whether to run it twice.",
            "Waiting for {names} to say whether to run it twice.",
            len(voters),
        )
        return Status(fill(words, names=names))
    return _NOTHING
