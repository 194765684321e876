"""A tournament's conditions, and making a tournament from them."""

from dataclasses import dataclass, fields
from datetime import datetime, time
from typing import Any

from django.db import transaction

from accounts.models import User, Wallet
from accounts.plumbing import broadcast
from accounts.plumbing.after_commit import after_commit
from engine.games import Game
from engine.notation.stored import dump_game
from engine.tournament.levels import Structure, dump_structure
from engine.tournament.rotation import Rotation
from engine.tournament.spin import PLAYERS, dump_odds
from engine.tournament.structures import sit_and_go_levels
from tables.play.opening import free_code
from tournaments import signals
from tournaments.models import StandingEvent, Tournament, mixes
from tournaments.running import spin_odds

TOURNAMENTS = "tournaments"
"""The topic that the list of tournaments watches."""

SIT_AND_GO_STACK, SIT_AND_GO_MINUTES = 1_500, 5
SPIN_STACK, SPIN_MINUTES = 500, 2
FIXED_BY_AN_ENTRY = (
    "entry",
    "guarantee",
    "shares",
    "re_entries",
    "late_levels",
    "least_players",
    "bots_fill",
    *("rebuy_levels", "rebuys", "rebuy_price", "add_on_chips", "add_on_price", "bounty", "is_progressive"),
)
"""The terms that decide what a player pays, and what they can win. An event for chips only leaves them open."""


@dataclass(frozen=True, kw_only=True)
class Terms:
    """A tournament's terms, named as the fields of `Tournament`. Forms check that they agree with each other."""

    name: str
    kind: str
    game_key: str
    game: Game
    structure: Structure
    table_size: int
    entry: int
    stack: int
    least_players: int
    most_players: int
    mix: Rotation | None = None
    """Where the game changes with the level. `game` is then its first."""
    is_private: bool = False
    is_for_chips: bool = False
    club_id: int | None = None
    turn_seconds: int = 30
    guarantee: int = 0
    late_levels: int = 0
    re_entries: int = 0
    rebuy_levels: int = 0
    rebuys: int = 0
    rebuy_price: int = 0
    add_on_chips: int = 0
    add_on_price: int = 0
    bounty: int = 0
    is_progressive: bool = False
    antes: str = Tournament.Antes.EACH
    shares: tuple[int, ...] = ()
    bots_fill: bool = False
    starts_at: datetime | None = None
    repeats: str = Tournament.Repeats.NEVER
    time_zone: str = "UTC"
    local_time: time | None = None

    @classmethod
    def of(cls, tournament: Tournament) -> "Terms":
        values = {field.name: getattr(tournament, field.name) for field in fields(cls)}
        values["shares"] = tuple(tournament.shares)
        return cls(**values)

    def columns(self) -> dict[str, Any]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        game, mix, structure = values.pop("game"), values.pop("mix"), values.pop("structure")
        return values | {
            "game_definition": dump_game(game),
            "mix_definition": mix and mixes.dump_mix(mix),
            "levels": dump_structure(structure),
            "shares": list(self.shares),
        }


def playing(rotation: Rotation) -> dict[str, Any]:
    """The terms that say what is played."""
    key, game = rotation.games[0]
    return {"game_key": key, "game": game, "mix": rotation if rotation.is_mixed else None}


def sit_and_go(
    *, players: int, stack: int = SIT_AND_GO_STACK, minutes: int = SIT_AND_GO_MINUTES, **rest: Any
) -> Terms:
    seats = dict.fromkeys(("table_size", "least_players", "most_players"), players)
    rest = {"kind": Tournament.Kind.SIT_AND_GO, "structure": sit_and_go_levels(minutes)} | seats | rest
    return Terms(stack=stack, **rest)


def spin(**rest: Any) -> Terms:
    return sit_and_go(
        kind=Tournament.Kind.SPIN,
        players=PLAYERS,
        stack=SPIN_STACK,
        minutes=SPIN_MINUTES,
        turn_seconds=20,
        **rest,
    )


def draft(terms: Terms) -> Tournament:
    """An unsaved tournament on these terms, without a code."""
    odds = spin_odds.on_offer() if terms.kind == Tournament.Kind.SPIN else ()
    return Tournament(spin_odds=dump_odds(odds), **terms.columns())


def create(
    terms: Terms,
    *,
    creator: User | None = None,
    standing: StandingEvent | None = None,
    first_date: Tournament | None = None,
    form_key: str = "",
) -> Tournament:
    """Make a tournament, checking no permission. People come through `scheduling.schedule`."""
    with transaction.atomic():
        tournament = draft(terms)
        tournament.code, tournament.creator, tournament.standing = free_code(), creator, standing
        tournament.first_date, tournament.form_key = first_date, form_key
        tournament.wallet = Wallet.objects.create(kind=Wallet.Kind.TOURNAMENT)
        tournament.due_at = tournament.starts_at or tournament.lapses_at
        tournament.save()
        if tournament.club_id:
            signals.club_event_changed.send(Tournament, tournament=tournament)
        for topic in () if terms.is_private else (TOURNAMENTS, broadcast.LOBBY):
            after_commit(broadcast.changed, topic)
    return tournament
