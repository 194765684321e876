"""Adding entries to a locked tournament."""

from itertools import count

from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.plumbing import bulk
from accounts.plumbing.compiled import compiled
from accounts.refusal import Refused
from accounts.reserved_names import BOT_NAMES
from engine.bots.styles import Style
from tables.play.dealer import GENERATOR
from tournaments.models import Entry, Tournament
from tournaments.running import rebuy_wait, seat_assignment
from tournaments.running.knock_outs import catch_up_places
from tournaments.running.live import LiveEvent

MAX_EXPERTS = 2
"""Among an event's bots. An expert takes several times the CPU of another, and a field can have hundreds."""


def entry_of(event: LiveEvent, user: User) -> Entry:
    if entry := find_entry(event.tournament, user.pk):
        return entry
    raise Refused(_("You are not registered for this tournament."))


def find_entry(tournament: Tournament, user_id: int) -> Entry | None:
    """With its seat and table, but not that table's hand."""
    for entry in _entry(tournament.pk, user_id):
        entry.tournament = tournament
        if entry.seat:
            entry.seat.table.in_tournament.tournament = tournament
        return entry
    return None


@compiled
def _entry(tournament_id: int, user_id: int) -> QuerySet[Entry]:
    own = Entry.objects.filter(tournament=tournament_id, user=user_id).entered()
    unread = (f"seat__table__{name}" for name in ("hand", "shuffle", "next_shuffle", "habits", "readers"))
    return own.select_related("seat__table__in_tournament").defer(*unread)


def why_closed(tournament: Tournament, players: int) -> str | None:
    """Why nobody new can register."""
    if not tournament.is_registering and not tournament.is_late_registration_open:
        return _("Registration has closed.")
    return _("The tournament is full.") if players >= tournament.most_players else None


def why_no_re_entry(tournament: Tournament, entry: Entry) -> str | None:
    if entry.state == Entry.State.IN or (entry.seat and not entry.seat.left_at and not entry.is_deciding):
        return _("You are in this tournament already.")
    if not tournament.re_entries:
        return _("This tournament has no re-entry.")
    if entry.was_removed:
        return _("The director has removed you from this tournament.")
    if not tournament.is_late_registration_open:
        return _("Re-entry has closed.")
    return _("You have used all your re-entries.") if entry.times_entered > tournament.re_entries else None


def add(event: LiveEvent, *, user: User | None = None, bot_name: str = "", bot_style: str = "") -> None:
    _add_all(event, [Entry(tournament=event.tournament, user=user, bot_name=bot_name, bot_style=bot_style)])


def _add_all(event: LiveEvent, new: list[Entry]) -> None:
    catch_up_places(event)
    if reason := why_closed(event.tournament, event.entries.count() + len(new) - 1):
        raise Refused(reason)
    # Everybody who is out has now been outlasted by that many more.
    event.entries.filter(state=Entry.State.OUT).update(place=F("place") + len(new))
    for entry in bulk.insert(new):
        event.collect_entry(entry)
        event.tell(entry.user_id)


def add_again(event: LiveEvent, entry: Entry) -> None:
    """Re-enter one who was read after `catch_up_places`. One who is deciding on a rebuy is knocked out first."""
    if reason := why_no_re_entry(event.tournament, entry):
        raise Refused(reason)
    if entry.is_deciding and rebuy_wait.end(event, Q(pk=entry.pk)):
        seat_assignment.unseat(event, entry)
    event.entries.filter(place__lte=entry.place or 0).update(place=F("place") + 1)
    entry.state, entry.seat, entry.place, entry.decides_by = Entry.State.IN, None, None, None
    entry.times_entered, entry.missed_purchase = entry.times_entered + 1, ""
    bulk.update([entry], ["state", "seat", "place", "decides_by", "times_entered", "missed_purchase"])
    event.collect_entry(entry)
    event.tell(entry.user_id)


def add_bots(event: LiveEvent, bots: int) -> None:
    """Enter bots. The house pays their entries, and takes their prizes."""
    if bots < 1:
        return
    entered = list(event.entries.select_related("user"))
    taken = {entry.name.casefold() for entry in entered}
    experts = sum(entry.bot_style == Style.EXPERT.value for entry in entered)
    drawn = GENERATOR.sample(BOT_NAMES, len(BOT_NAMES))
    names = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in drawn)
    free = (name for name in names if name.casefold() not in taken)
    new = []
    for _bot in range(bots):
        style = GENERATOR.choice([it for it in Style if it is not Style.EXPERT or experts < MAX_EXPERTS])
        experts += style is Style.EXPERT
        new.append(Entry(tournament=event.tournament, bot_name=next(free), bot_style=style.value))
    _add_all(event, new)


def withdraw(event: LiveEvent, entry: Entry) -> None:
    """Withdraw and refund an entry, before the start."""
    entry.state = Entry.State.WITHDRAWN
    entry.save()
    entry.notices.all().delete()
    event.refund(entry)
    event.tell(entry.user_id)
    if not event.tournament.is_scheduled and not event.players_in.exists():
        event.tournament.starts_at = None
