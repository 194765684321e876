"""Starting the next hand at the tables that may, and telling the others why they wait."""

from datetime import timedelta

from accounts.plumbing.wake_ups import has_come
from tables.models import Table
from tables.play import flow, many
from tables.play.live import LiveTable
from tournaments import signals
from tournaments.models import Tournament
from tournaments.running.banner import Banners
from tournaments.running.floor import Floor
from tournaments.running.level_game import TableLevel
from tournaments.running.prizes import Field
from tournaments.running.seat_assignment import unseat_knocked_out

FEW_TABLES = 4
FIGURES_EVERY = timedelta(seconds=5)
"""When more than a few tables wait. Otherwise each add-on, and each last hand before a break, would push them all."""


def deal_and_show(floor: Floor, field: Field, may_deal: tuple[int, ...]) -> None:
    """Deal at the tables in `may_deal`, and update the banners of the others.

    A table in mid-hand is disturbed only for news, such as a new level, or a newcomer.
    Otherwise its figures wait for the deal.
    """
    tournament, news_for, banners = floor.tournament, floor.event.news_for, Banners(floor, field)
    resting = [pk for pk in floor.tables if pk not in may_deal]
    told = {pk for pk in resting if news_for(pk) or pk in floor.joined or pk in floor.knocked_out}
    told |= _out_of_date(
        floor, banners, [pk for pk in resting if floor.tables[pk].is_waiting and pk not in told]
    )
    floor.players_at([*may_deal, *told])
    to_show = {pk: banners.of(pk, is_dealing=pk in may_deal) for pk in (*may_deal, *told)}
    level = TableLevel(tournament)

    def show(live: LiveTable) -> None:
        unseat_knocked_out(floor, live)
        level.give_to(live)
        live.table.banner = to_show[live.table.pk]
        live.events += news_for(live.table.pk)

    def deal(live: LiveTable) -> None:
        show(live)
        flow.deal(live)

    leaving = [seat_id for seat_ids in floor.knocked_out.values() for seat_id in seat_ids]
    for table_id in may_deal:
        signals.dealing.send(Tournament, tournament=tournament, table_id=table_id, leaving=leaving)
    # An error pauses that table alone, and the others go on.
    many.change_each(may_deal, deal)
    # Last, since players at these may be waiting for their locks.
    many.change_each(told, show)


def _out_of_date(floor: Floor, banners: Banners, waiting: list[int]) -> set[int]:
    """Those of these tables whose banner must change now. Where they are many, figures alone can wait a little."""
    tournament, now = floor.tournament, floor.event.now
    shown = dict(Table.objects.filter(pk__in=waiting).values_list("pk", "banner")) if waiting else {}
    can_wait = {pk for pk in waiting if banners.differs_only_in_figures(pk, shown[pk])}
    if len(can_wait) <= FEW_TABLES or has_come(tournament.figures_due_at, now):
        tournament.figures_due_at, can_wait = None, set()
    else:
        tournament.figures_due_at = tournament.figures_due_at or now + FIGURES_EVERY
    compared = floor.players_at([pk for pk in waiting if pk not in can_wait])
    return {pk for pk in compared if banners.of(pk) != shown[pk]}
