"""Opening and closing a tournament's tables."""

from collections.abc import Sequence

from django.utils.text import Truncator

from tables.banner import BannerFacts, Waiting
from tables.models import Table
from tables.play import opening, repair, seating
from tables.play.change import changing
from tournaments.models import Tournament, TournamentTable
from tournaments.running.floor import Floor
from tournaments.running.live import LiveEvent


def open_table(tournament: Tournament) -> int:
    number = tournament.tables.count() + 1
    has_several = tournament.most_players > tournament.table_size
    # The number comes first, since a phone shows only the start of a title.
    table = opening.new_table(
        kind=Table.Kind.TOURNAMENT,
        title=f"Table {number} of {Truncator(tournament.name).chars(46)}" if has_several else tournament.name,
        game_key=tournament.playing.key,
        game=tournament.playing.game,
        stakes=tournament.playing.stakes,
        is_for_chips=tournament.is_for_chips,
        club_id=tournament.club_id,
        size=tournament.table_size,
        buy_in=tournament.stack,
        turn_seconds=tournament.turn_seconds,
        due_for=Table.Due.TOURNAMENT,
    )
    TournamentTable.objects.create(tournament=tournament, table=table, number=number)
    return table.pk


def close_table(event: LiveEvent, table_id: int, why: Waiting, winners: Sequence[int] = ()) -> None:
    """Close a table, with a banner that says why. `winners` are seat ids."""
    with changing(table_id) as live:
        live.table.banner = BannerFacts(
            url=event.tournament.get_absolute_url(), waiting=why, winners=winners
        ).dump()
        live.events += event.news_for(table_id)
        seating.close(live)


def close_every_table(floor: Floor, why: Waiting, winners: Sequence[int] = ()) -> None:
    for table in floor.tables.values():
        if table.is_faulty:
            repair.resume(table_id=table.id, void_hand=True)
        close_table(floor.event, table.id, why, winners)
