"""An evening's games and people, made through the real services. Import it after `prepared`."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import cycle
from random import Random

from django.test.utils import override_settings

from accounts import clock
from accounts.clubs import founding
from accounts.models import Member, Transfer
from engine.events import Acted, Ranked
from engine.games import HOLDEM
from engine.notation import stored
from engine.tournament.levels import Level
from tables.house_rules import HouseRules
from tables.models import Seat, StoredHand
from tests.bench import population
from tests.bench.crowd import Place
from tests.bench.evening.visitor import TURN_SECONDS
from tournaments.models import KnockOut, Tournament
from tournaments.running import terms

SEATS = 6
GAMES = [
    *("holdem", "omaha", "five-card-draw", "stud-hi-lo", "naiko", "horse", "pot-limit-omaha-hi-lo"),
    *("holdem", "holdem with house rules", "holdem", "holdem", "omaha", "holdem", "holdem", "holdem"),
    *("seven-card-stud", "holdem", "holdem", "holdem", "holdem"),
]
"""Of each twenty cash tables. The first seven have every kind, so that a small evening does."""
HOUSE_RULES = HouseRules(bomb_ante=40, bomb_every=10, bomb_boards=2, runs_twice=True)
LANGUAGES = ["en", "es", "el", "mixed", "en", "en", "es", "en", "mixed", "en", "en"]
"""Of each eleven cash tables."""
ANY_LANGUAGE = ["en", "es", "en", "el", "en"]
"""Of each five people at a mixed table, in the tournament, or only looking."""
PAGES = ["lobby", "tournament", "club", "player's lobby", "tournament"]
PAGES += ["lobby", "tournament", "club", "visitor's lobby", "tournaments"]
SPECTATORS_A_PLAYER, PAGES_A_PLAYER = 200 / 2000, 100 / 2000
TABLES_A_CLUB = 25
"""There is a club for so many cash tables, and two of them are its own."""


@dataclass
class Programme:
    cash_players: list = field(default_factory=list)
    entrants: list = field(default_factory=list)
    watching_cash: list = field(default_factory=list)
    watching_the_tournament: list = field(default_factory=list)
    readers: list = field(default_factory=list)
    """Each one's place, and the path of their page."""
    hosts: set = field(default_factory=set)
    """The names of those who start the cash tables, which are paused until everybody is there."""
    open_to_all: set = field(default_factory=set)
    """The codes of the cash tables that are not a club's."""
    clubs: list = field(default_factory=list)
    tournament: Tournament | None = None


# Under `serve`, a wake-up queued by this process would reach no worker, and hold back the real one.
@override_settings(QUEUES_WAKE_UPS=False)
def arrange(players, *, seed):
    programme, random = Programme(), Random(seed)
    cash = SEATS * round(players * 3 / 4 / SEATS)
    _open_cash_tables(programme, population.people(f"P{number}" for number in range(cash)))
    _start_tournament(programme, population.people(f"T{number}" for number in range(players - cash)))
    _add_spectators(programme, round(players * SPECTATORS_A_PLAYER), random)
    _add_readers(programme, max(len(PAGES), round(players * PAGES_A_PLAYER)), random)
    Seat.objects.update(seen_at=clock.now())
    return programme


def _in_languages(places, languages):
    return [replace(place, language=language) for place, language in zip(places, cycle(languages))]


def _open_cash_tables(programme, users):
    places = population.places_of(users)
    for number, first in enumerate(range(0, len(users), SEATS)):
        group, game = users[first : first + SEATS], GAMES[number % len(GAMES)]
        if number % TABLES_A_CLUB == 1:
            programme.clubs.append(founding.found(by=group[0], name=f"Club {len(programme.clubs) + 1}"))
        club = programme.clubs[-1] if number % TABLES_A_CLUB in (1, 7) else None
        if club:
            _admit(club, group, manager=group[0])
        table = population.table_of(
            group,
            game=game.removesuffix(" with house rules"),
            rules=HOUSE_RULES if game.endswith("rules") else HouseRules(),
            turn_seconds=TURN_SECONDS,
            min_bet=10,
            buy_in=1000,
            is_private=number % 3 > 0,
            club=club,
            is_paused=True,
        )
        language = LANGUAGES[number % len(LANGUAGES)]
        seated = [replace(place, code=table.code) for place in places[first : first + SEATS]]
        programme.cash_players += _in_languages(seated, ANY_LANGUAGE if language == "mixed" else [language])
        programme.hosts.add(group[0].name)
        programme.open_to_all |= set() if club else {table.code}


def _admit(club, users, manager=None):
    roles = {manager: Member.Role.MANAGER}
    members = [Member(club=club, user=user, role=roles.get(user, Member.Role.MEMBER)) for user in users]
    Member.objects.bulk_create(members, ignore_conflicts=True)


def _start_tournament(programme, users):
    """Those who are knocked out re-enter, so that it keeps its quarter of the players."""
    conditions = terms.Terms(
        name="The Evening Open",
        kind="scheduled",
        game_key="holdem",
        game=HOLDEM,
        structure=[Level(25 * step, 50 * step, 5 * step, 10) for step in (1, 2, 3, 4, 6, 8, 12, 16)],
        table_size=SEATS,
        entry=100,
        stack=5000,
        late_levels=7,
        re_entries=50,
        turn_seconds=TURN_SECONDS,
        least_players=2,
        most_players=len(users),
        starts_at=clock.now(),
    )
    programme.tournament = tournament = terms.create(conditions)
    population.enter(tournament, users)
    population.start(tournament)
    codes = dict(Seat.objects.filter(user__in=users).values_list("user__name", "table__code"))
    places = _in_languages(population.places_of(users), ANY_LANGUAGE)
    seated = [replace(place, code=codes[place.name]) for place in places]
    programme.entrants = sorted(seated, key=lambda place: place.code)


def _add_spectators(programme, count, random):
    """Half watch the tournament. Every other one is logged in."""
    places = population.places_of(population.people(f"S{number}" for number in range(count)))
    places = [replace(place, cookie=place.cookie * (number % 2)) for number, place in enumerate(places)]
    cash = [place for place in programme.cash_players if place.code in programme.open_to_all]
    for number, place in enumerate(_in_languages(places, ANY_LANGUAGE)):
        if number < count / 2:
            friend = random.choice(cash)
            programme.watching_cash.append(replace(place, code=friend.code, language=friend.language))
        else:
            programme.watching_the_tournament.append(
                replace(place, code=random.choice(programme.entrants).code)
            )


def _add_readers(programme, count, random):
    users = population.people(f"R{number}" for number in range(count))
    places, clubs = (
        _in_languages(population.places_of(users), ANY_LANGUAGE[:4]),
        cycle(programme.clubs),
    )
    for user, place, page in zip(users, places, cycle(PAGES)):
        paths = {"tournament": programme.tournament.get_absolute_url(), "tournaments": "/tournaments/"}
        if page == "club":
            _admit(club := next(clubs), [user])
            paths["club"] = club.get_absolute_url()
        others = {
            "player's lobby": random.choice(programme.cash_players),
            "visitor's lobby": Place("", "", ""),
        }
        programme.readers.append((others.get(page, place), paths.get(page, "/")))


def what_was_played(since, until):
    """From the database. All-ins and showdowns are counted by the hand."""
    hands = StoredHand.objects.filter(ended_at__range=(since, until))
    games, all_ins, showdowns = Counter(), 0, 0
    for hand in hands.select_related("table").iterator():
        events = stored.load(hand.record).replay().events
        games[hand.game_key] += 1
        all_ins += any(isinstance(event, Acted) and event.all_in for event in events)
        showdowns += any(isinstance(event, Ranked) for event in events)
    top_ups = Transfer.objects.filter(reason=Transfer.Reason.ADD_CHIPS, made_at__range=(since, until))
    return {
        "hands": games.total(),
        "games": dict(games.most_common()),
        "hands_of_a_mix": hands.filter(table__kind="cash", table__mix__isnull=False).count(),
        "tournament_hands": hands.filter(table__kind="tournament").count(),
        "all_ins": all_ins,
        "showdowns": showdowns,
        "top_ups": top_ups.count(),
        "knock_outs": KnockOut.objects.filter(hand__in=hands).count(),
    }
