"""Taking a tournament as far as it can go now. All of it follows from the stored state, so it is idempotent."""

from datetime import timedelta

from django.conf import settings

from engine.tournament import spin
from tables.models import Table
from tables.play.dealer import GENERATOR
from tables.play.wake_ups import has_come
from tournaments import signals
from tournaments.models import Tournament
from tournaments.running import copies, ending, entries, level_clock, prizes
from tournaments.running.banner import Banners
from tournaments.running.floor import Floor
from tournaments.running.knock_outs import settle_places
from tournaments.running.live import LiveEvent

SECONDS_TO_TAKE_SEATS = 7


def go_on(event: LiveEvent, *, is_up: bool) -> None:
    tournament = event.tournament
    if tournament.status == Tournament.Status.REGISTERING and not tournament.is_in_maintenance:
        is_full = event.players_in.count() >= tournament.most_players
        if (is_full and tournament.kind != Tournament.Kind.SCHEDULED) or (
            is_up and has_come(tournament.starts_at, event.now)
        ):
            start(event)
        elif is_up and not tournament.starts_at and has_come(tournament.lapses_at, event.now):
            event.log("Cancelled: its seats did not fill in time. Entries are refunded.")
            ending.cancel(event)
    if tournament.status == Tournament.Status.RUNNING:
        _run(event)


def start(event: LiveEvent) -> None:
    """Or, with too few entrants, cancel."""
    tournament = event.tournament
    if tournament.bots_fill and event.players_in.exists():
        entries.add_bots(event, tournament.smallest_field - event.players_in.count())
    if (players := event.players_in.count()) < tournament.least_players:
        event.log(
            f"Cancelled: it needed {tournament.least_players:,} entrants, and had {players:,}. Entries are refunded."
        )
        ending.cancel(event)
        return
    tournament.status, tournament.started_at = Tournament.Status.RUNNING, event.now
    event.log(f"The tournament starts with {players:,} players.")
    if tournament.kind == Tournament.Kind.SPIN:
        drawn = spin.draw(tournament.odds, GENERATOR)
        tournament.multiplier, tournament.shares = drawn.multiplier, list(drawn.shares)
        event.log(f"The multiplier is {drawn.multiplier:,}.")
    level_clock.hold(event, Tournament.Hold.START, timedelta(seconds=SECONDS_TO_TAKE_SEATS * settings.PACE))
    level_clock.go_to_step(event, 0)
    Floor(event).seat_the_field()
    copies.follow(event)


def _run(event: LiveEvent) -> None:
    tournament, floor = event.tournament, Floor(event)
    if tournament.is_late_registration_open:
        floor.seat_late_entries()
    field = settle_places(event, floor)
    if field.left <= 1 and (floor.is_still or not _is_showing_result(floor)):
        ending.finish(event, floor)
        return

    may_deal: tuple[int, ...] = ()
    if floor.is_round_over:
        floor.clear_chairs()
        may_deal = floor.balance()
        is_bubble = field.left == len(prizes.prizes_of(tournament, field)) + 1 and len(floor.tables) > 1
        if is_bubble and not tournament.is_hand_for_hand:
            event.log("One place from the prizes: the tables play hand-for-hand.")
        tournament.is_hand_for_hand = is_bubble
    may_count_down = floor.can_take_a_break and not tournament.is_in_maintenance
    if tournament.hold_length is not None and not tournament.hold_ends_at and may_count_down:
        tournament.hold_ends_at = event.now + tournament.hold_length
    if tournament.is_stopped or tournament.hold or not floor.is_round_over:
        may_deal = ()
    _deal_and_show(floor, Banners(floor, field), may_deal)


def _is_showing_result(floor: Floor) -> bool:
    sound = [table.id for table in floor.tables.values() if not table.is_faulty]
    return Table.objects.filter(pk__in=sound, due_for=Table.Due.NEXT_HAND).exists()


def _deal_and_show(floor: Floor, banners: Banners, may_deal: tuple[int, ...]) -> None:
    """A table in mid-hand is disturbed only for news or a newcomer. Otherwise its figures wait for the deal."""
    has_news = bool(floor.event.news)
    resting = [
        pk
        for pk, table in floor.tables.items()
        if pk not in may_deal and (table.is_waiting or has_news or pk in floor.joined)
    ]
    floor.sitters_at([*resting, *may_deal])
    for table_id, shown in Table.objects.filter(pk__in=resting).order_by("pk").values_list("pk", "banner"):
        if (banner := banners.of(table_id)) != shown or has_news:
            floor.show(table_id, banner)
    for table_id in may_deal:
        signals.dealing.send(Tournament, tournament=floor.tournament, table_id=table_id)
        floor.deal(table_id, banners.of(table_id, is_dealing=True))
