"""A club with a long past, written straight to the database, and the address of each of its pages."""

from datetime import date, timedelta
from random import Random

from django.urls import reverse

from accounts.models import Member, User, Wallet
from tables.models import Table
from tests.clubs.club import club_event, club_of
from tests.clubs.evenings.nights import cash_night, start, table_terms
from tests.clubs.recap.nights import FOUR, bounty_night, cash_table
from tests.clubs.seasons import league
from tests.safety.test_permissions import routes
from tests.support.vocabulary import known
from tournaments.clubs.evenings import presets
from tournaments.clubs.evenings.setups import Setup
from tournaments.clubs.recap import highlights, publishing
from tournaments.clubs.records import players_for
from tournaments.models import Answer, CalendarFeed, ClubPlayer, Entry, Evening, Result, Tournament

FIELD = 40
_OUTSIDE_A_CLUB = ("lobby", "clubs", "tournaments", "hands", "notices")


class LargeClub:
    """Each week has a tournament or a night elsewhere, and a cash game. Everybody played in the last tournament."""

    def __init__(self, time, *, members, years, weeks_a_year=52):
        time.move_to(time.now)
        self.time, self.draw = time, Random(1)
        self.club = club = club_of(*FOUR, name=f"Club of {members}")
        self.owner = known(FOUR[0])
        self._admit(members - len(FOUR))
        self.user_ids = list(club.members.admitted().values_list("user", flat=True))
        self.players = list(players_for(club.pk, self.user_ids).values())
        self.typed = ClubPlayer.objects.bulk_create(
            ClubPlayer(club=club, typed_name=f"Visitor {number}") for number in range(members // 10 + 1)
        )
        weeks = [
            time.now - timedelta(weeks=52 * year + week + 1)
            for year in reversed(range(years))
            for week in reversed(range(weeks_a_year))
        ]
        for number, at in enumerate(weeks):
            self._week(at, is_here=(len(weeks) - number) % 4 != 2, is_last=at == weeks[-1])
        for year in range(weeks[0].year, time.now.year + 1):
            self.season = league.start(
                club, name=str(year), starts_on=date(year, 1, 1), ends_on=date(year, 12, 31)
            )
            if year < time.now.year:
                self.closed = self.season
                league.close(self.season)
        self.played = bounty_night(club, time)
        highlights.read_on()
        self._plan()

    def _admit(self, count):
        names = [f"Member {self.club.pk}.{number}" for number in range(count + count // 10 + 1)]
        users = User.objects.bulk_create(User(name=name, name_key=name.lower()) for name in names)
        Wallet.objects.bulk_create(Wallet(kind=Wallet.Kind.PLAYER, user=user) for user in users)
        Member.objects.bulk_create(
            Member(club=self.club, user=user, state="admitted" if number < count else "applied")
            for number, user in enumerate(users)
        )

    def _week(self, at, *, is_here, is_last):
        ended = {"status": "finished", "starts_at": at, "ended_at": at}
        pool = self.players if is_here else self.players + self.typed
        field = self.draw.sample(pool, len(pool) if is_last else min(FIELD, len(pool)))
        if is_here:
            event = club_event(self.club, self.time)
            # It has no seats or payouts, so for `audit` it has no start and no pool.
            Tournament.objects.filter(pk=event.id).update(**ended, entry=0, prizes=[0], due_at=None)
            Entry.objects.bulk_create(
                Entry(tournament_id=event.id, user_id=each.user_id, state="out", place=place, prize=0)
                for place, each in enumerate(field, 1)
            )
            Evening.objects.filter(tournament=event.id).update(**ended)
            night = self.crowded = Evening.objects.get(tournament=event.id)
        else:
            night = self.elsewhere = self.club.evenings.create(
                kind="elsewhere", title="Pub", counts=True, **ended
            )
        felt, cash = cash_table(self.club, None)
        Table.objects.filter(pk=felt.id).update(status="closed", due_at=None)
        Evening.objects.filter(pk=cash.pk).update(**ended)
        self.cash = cash
        Result.objects.bulk_create(
            [Result(evening=night, player=each, place=place) for place, each in enumerate(field, 1)]
            + [
                Result(evening=cash, player=each, paid_in=2000, paid_out=self.draw.randrange(4000))
                for each in self.draw.sample(self.players, min(6, len(self.players)))
            ]
        )
        league.correct(night, title=f"Week of {at:%d %B}")

    def _plan(self):
        club, managed = self.club, {"club_id": self.club.pk, "by": self.owner}
        self.event = club_event(club, self.time, most_players=1000).row
        Entry.objects.bulk_create(Entry(tournament=self.event, user_id=pk) for pk in self.user_ids)
        self.planned = cash_night(club, start(repeats="weekly"), by=FOUR[0])
        Answer.objects.bulk_create(
            Answer(evening=self.planned, member=each, reply=Answer.Reply.values[number % 3])
            for number, each in enumerate(club.members.admitted())
        )
        cash_table(club, self.time, *FOUR)
        self.preset = presets.keep(**managed, name="Usual", setup=Setup(table_terms()))
        self.webhook = club.webhooks.create(
            service="slack", host="127.0.0.1:1", secret_path="/services/T/B/x"
        )
        self.feed = CalendarFeed.objects.create(member=club.members.get(user=self.owner))
        self.link = publishing.publish(evening=self.crowded, by=self.owner)

    def pages(self):
        """By a name that is the same in any such club. Every route under /c/ is tried, with each kind of evening."""
        choices = {
            "code": {"": self.club.code},
            "member_id": {"": self.club.members.last().pk},
            "player_id": {"": self.players[0].pk},
            "preset_id": {"": self.preset.pk},
            "webhook_id": {"": self.webhook.pk},
            "holder_id": {"": 1},
            "kind": {kind: kind for kind in ("tournament", "sit-and-go", "cash")},
            "season_id": {"open": self.season.pk, "closed": self.closed.pk},
            "evening_id": {
                name: getattr(self, name).pk for name in ("played", "crowded", "elsewhere", "cash", "planned")
            },
        }
        found = {name: reverse(name) for name in _OUTSIDE_A_CLUB}
        for name, pattern in routes():
            if str(pattern.pattern).startswith("c/"):
                cases = [("", {})]
                for part in pattern.pattern.converters:
                    cases = [
                        (f"{a} {b}", had | {part: it}) for a, had in cases for b, it in choices[part].items()
                    ]
                found |= {" ".join([name, *case.split()]): reverse(name, kwargs=it) for case, it in cases}
        return found | {
            "club_standings closed": f"{found['club_standings']}?season={self.closed.pk}",
            "club_standings search": f"{found['club_standings']}?name=e",
            "club_members search": f"{found['club_members']}?name=e",
            "club_archive search": f"{found['club_archive']}?player=ada",
            "club_calendar": reverse("club_calendar", args=[self.feed.token]),
            "published_results": self.link.get_absolute_url(),
            "tournament": self.event.get_absolute_url(),
        }
