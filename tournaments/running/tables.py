"""Opening and closing a tournament's tables."""

from collections.abc import Sequence
from dataclasses import asdict

from django.utils.text import Truncator

from accounts.plumbing import bulk
from engine.notation.stored import dump_game
from tables import codes
from tables.banner import BannerFacts, Waiting
from tables.models import FormerCode, Table
from tables.play import many, repair, seating
from tables.play.live import LiveTable
from tournaments.models import Tournament, TournamentTable
from tournaments.running.floor import Floor
from tournaments.running.live import LiveEvent


def open_tables(tournament: Tournament, count: int) -> list[int]:
    """Open that many empty tables, and return their ids."""
    if count < 1:
        return []
    playing, has_several = tournament.playing, tournament.most_players > tournament.table_size
    name, game, stakes = Truncator(tournament.name).chars(46), dump_game(playing.game), asdict(playing.stakes)
    tables = {
        number: Table(
            code=code,
            kind=Table.Kind.TOURNAMENT,
            # The number comes first, since a phone shows only the start of a title.
            title=f"Table {number} of {name}" if has_several else tournament.name,
            game_key=playing.key,
            game_definition=game,
            forced_bets=stakes,
            is_for_chips=tournament.is_for_chips,
            club_id=tournament.club_id,
            size=tournament.table_size,
            buy_in=tournament.stack,
            turn_seconds=tournament.turn_seconds,
            due_for=Table.Due.TOURNAMENT,
        )
        for number, code in enumerate(_free_codes(count), start=tournament.tables.count() + 1)
    }
    bulk.insert(list(tables.values()))
    bulk.insert([TournamentTable(tournament=tournament, table=it, number=n) for n, it in tables.items()])
    return [table.pk for table in tables.values()]


def _free_codes(count: int) -> set[str]:
    """Codes that no table has or had, and no tournament has."""
    free: set[str] = set()
    while len(free) < count:
        drawn = {codes.new_code() for _ in range(count - len(free))}
        for model in (Table, FormerCode, Tournament):
            drawn -= set(model.objects.filter(code__in=drawn).values_list("code", flat=True))
        free |= drawn
    return free


def close_table(event: LiveEvent, live: LiveTable, why: Waiting, winners: Sequence[int] = ()) -> None:
    """Close a locked table, with a banner that says why. `winners` are seat ids."""
    live.table.banner = BannerFacts(
        url=event.tournament.get_absolute_url(), waiting=why, winners=winners
    ).dump()
    live.events += event.news_for(live.table.pk)
    seating.close(live)


def close_every_table(floor: Floor, why: Waiting, winners: Sequence[int] = ()) -> None:
    for table in floor.tables.values():
        if table.is_faulty:
            repair.resume(table_id=table.id, void_hand=True)
    many.change_all(floor.tables, lambda live: close_table(floor.event, live, why, winners))
