"""Starting the next hand at the tables that may, and telling the others why they wait."""

from contextlib import suppress

from accounts.refusal import Refused
from tables.models import Table
from tables.play import flow
from tables.play.change import changing
from tournaments import signals
from tournaments.models import Tournament
from tournaments.running.banner import Banners
from tournaments.running.floor import Floor
from tournaments.running.level_game import set_level
from tournaments.running.prizes import Field
from tournaments.running.seat_assignment import unseat_knocked_out


def deal_and_show(floor: Floor, field: Field, may_deal: tuple[int, ...]) -> None:
    """Deal at the tables in `may_deal`, and update the banners of the others.

    A table in mid-hand is disturbed only for news, such as a new level, or a newcomer.
    Otherwise its figures wait for the deal.
    """
    tournament, news_for, banners = floor.tournament, floor.event.news_for, Banners(floor, field)
    resting = [
        pk
        for pk, table in floor.tables.items()
        if pk not in may_deal and (table.is_waiting or news_for(pk) or pk in floor.joined)
    ]
    floor.players_at([*resting, *may_deal])
    for table_id, shown in Table.objects.filter(pk__in=resting).order_by("pk").values_list("pk", "banner"):
        if (banner := banners.of(table_id)) != shown or news_for(table_id) or table_id in floor.knocked_out:
            with suppress(Refused), changing(table_id) as live:
                unseat_knocked_out(floor, live)
                set_level(live, tournament)
                live.table.banner = banner
                live.events += news_for(table_id)
    for table_id in may_deal:
        leaving = [seat_id for seat_ids in floor.knocked_out.values() for seat_id in seat_ids]
        signals.dealing.send(Tournament, tournament=tournament, table_id=table_id, leaving=leaving)
        # An error pauses that table alone, and the others go on.
        with suppress(Refused), changing(table_id) as live:
            unseat_knocked_out(floor, live)
            set_level(live, tournament)
            live.table.banner = banners.of(table_id, is_dealing=True)
            live.events += news_for(table_id)
            flow.deal(live)
