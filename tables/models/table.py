"""The model of a table, and who may see one."""

from collections.abc import Iterable
from typing import Any, Self

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy, pgettext

from accounts import clock
from accounts.models import User
from accounts.plumbing.compiled import compiled_subquery
from engine.games import MAX_SEATS, Game
from engine.notation.stored import load_game
from engine.stakes import Stakes
from tables import codes
from tables.house_rules import HouseRules
from tables.mix import Mix
from tables.models.club_games import club_seats, clubs_of, ids, passes_of
from tables.models.seat import Seat
from tables.models.suggested_names import for_reader
from tables.practice_levels import PracticeLevel

PRACTICE_TITLE = "Practice"
HOSTS_TITLE = "{name}’s table"

_FOR_CREDITS = Q(kind="cash", is_for_chips=False)
_PUBLIC = Q(is_private=False) | Q(in_tournament__tournament__is_private=False)


def with_titles(ids: Iterable[int]) -> "models.QuerySet[Table]":
    """Those tables, each ready to give its `shown_title` with no further query."""
    return Table.objects.filter(pk__in=ids).select_related("in_tournament__tournament")


def title_in_words(title: str) -> str:
    if title == PRACTICE_TITLE:
        return pgettext("title of a table", "Practice")
    if (name := title.removesuffix(HOSTS_TITLE.format(name=""))) != title:
        return gettext("{name}’s table").format(name=name)
    return for_reader(title)


class Tables(models.QuerySet["Table"]):
    """Who may see which table. Its code opens one too, unless it is a club's: see `tables.access`."""

    def visible_to(self, user: User | None) -> Self:
        """The tables that may be listed for the user. Every list, feed and export starts from this."""
        if user is None:
            return self.filter(_PUBLIC)
        if user.sees_private_games:
            return self.all()
        of_no_club = Q(club=None) & (_PUBLIC | _run_by(user) | _played_by(user.pk))
        return self.filter(of_no_club | Q(pk__in=_of_clubs_open_to(user.pk)))

    def open_to(self, user: User | None) -> Self:
        """The tables that the user may open, given the code."""
        if user is None:
            return self.filter(club=None)
        return (
            self.all()
            if user.sees_private_games
            else self.filter(Q(club=None) | Q(pk__in=_of_clubs_open_to(user.pk)))
        )

    def admitting(self, user_id: int) -> Self:
        """The clubs' tables at which the user may play: as a member, or by a pass."""
        return self.filter(pk__in=_admitting(user_id))

    def of_clubs_open_to(self, user_id: int) -> Self:
        """Those, and any at which the user is playing out a hand or an event."""
        return self.filter(pk__in=_of_clubs_open_to(user_id))

    def lost_to(self, user_id: int) -> Self:
        """The clubs' tables at which the user has sat, and which they may no longer see."""
        return self.played_at(user_id).filter(club__isnull=False).exclude(pk__in=_of_clubs_open_to(user_id))

    def with_code_known_to(self, user: User | None) -> Self:
        """The visible tables whose present code is no secret. A former player is not told a renewed one."""
        if user is None or user.sees_private_games:
            return self.visible_to(user)
        was_renewed = Exists(FormerCode.objects.filter(table=OuterRef("pk")))
        return self.visible_to(user).filter(Q(is_private=False) | _belongs_to(user.pk) | ~was_renewed)

    def in_admin_for(self, staff: User) -> Self:
        """The visible tables that the admin shows and controls. Having sat at a private one is not enough."""
        return self.visible_to(staff).filter(Q() if staff.sees_private_games else _PUBLIC | _run_by(staff))

    def played_at(self, user_id: int) -> Self:
        """The tables at which the user has or had a seat."""
        return self.filter(_played_by(user_id))

    def belonged_to(self, user_id: int) -> Self:
        """The tables whose new code the user is given: as the host, or in a seat that they are not removed from."""
        return self.filter(_belongs_to(user_id))


def _let_in(user_id: int) -> list[models.QuerySet[Any, Any]]:
    passes = passes_of(user_id)
    return [
        Table.objects.filter(club__in=clubs_of(user_id)).values("pk"),
        ids(passes, "evening__table"),
        ids(passes, "evening__tournament__tables__table"),
    ]


@compiled_subquery
def _admitting(user_id: int) -> models.QuerySet[Any]:
    first, *others = _let_in(user_id)
    return first.union(*others)


@compiled_subquery
def _of_clubs_open_to(user_id: int) -> models.QuerySet[Any]:
    seats = club_seats(user_id)
    in_event = ids(seats, "table__in_tournament__tournament__tables__table")
    return in_event.union(ids(seats, "table"), *_let_in(user_id))


def _run_by(user: User) -> Q:
    return Q(host=user) | Q(in_tournament__tournament__creator=user)


def _played_by(user_id: int) -> Q:
    return Q(pk__in=Seat.objects.filter(user=user_id).values("table"))


def _belongs_to(user_id: int) -> Q:
    staying = Seat.objects.filter(user=user_id, left_at=None, is_dismissed=False)
    return Q(host=user_id) | Q(pk__in=staying.values("table"))


class Table(models.Model):
    class Kind(models.TextChoices):
        CASH = "cash"
        PRACTICE = "practice"
        TOURNAMENT = "tournament"

    class Status(models.TextChoices):
        OPEN = "open"
        FAULTY = "faulty", "Paused by an error"
        CLOSED = "closed"

    class Hold(models.TextChoices):
        """Why no hand is dealt, whatever the host wants."""

        STAFF = "staff", gettext_lazy("Paused by staff")
        MAINTENANCE = "maintenance", gettext_lazy("Paused for maintenance")

    class Due(models.TextChoices):
        """What happens at `due_at`."""

        TIMEOUT = "timeout"
        BANK = "bank", "The time bank runs out"
        BOT = "bot"
        DEALER = "dealer"
        NEXT_HAND = "next hand"
        CLOSING = "closing"
        CHOICE = "choice", "The choice of game runs out"
        TOURNAMENT = "tournament", "No deadline: its tournament deals the next hand"

    ENDS_OF_TURN = (Due.TIMEOUT, Due.BANK, Due.CHOICE)

    code = models.CharField(max_length=codes.LENGTH, unique=True, default=codes.new_code)
    title = models.CharField(max_length=60)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.CASH)
    practice_level = models.CharField(
        max_length=10,
        choices=PracticeLevel,
        blank=True,
        help_text="Empty for other kinds, and from before levels.",
    )
    is_private = models.BooleanField(default=True)
    host = models.ForeignKey("accounts.User", models.PROTECT, null=True, related_name="+")
    club = models.ForeignKey(
        "accounts.Club",
        models.PROTECT,
        null=True,
        related_name="+",
        help_text="A tournament's table has its too.",
    )
    wallet = models.OneToOneField("accounts.Wallet", models.PROTECT, null=True, related_name="+")
    opened_at = models.DateTimeField(default=clock.now)

    game_key = models.CharField(max_length=60, help_text="This and the next two are of the next hand.")
    game_definition = models.JSONField(
        help_text="The table's own copy, which editing a flavour leaves alone."
    )
    forced_bets = models.JSONField()
    first_game_key = models.CharField(max_length=60, blank=True, help_text="Set once the game has changed.")
    game_since = models.PositiveIntegerField(
        default=0, help_text="The first hand of a game that it changed to."
    )
    mix = models.JSONField(null=True, help_text="The games that it changes between: see tables/mix.py.")
    mix_place = models.PositiveSmallIntegerField(default=0, help_text="Which of them is on.")
    mix_hands_left = models.PositiveSmallIntegerField(null=True, help_text="Of that game, once it has begun.")
    chooser = models.PositiveSmallIntegerField(
        null=True, help_text="The chair that the choice of game has reached."
    )
    house_rules = models.JSONField(default=dict, help_text="See tables/house_rules.py.")
    hands_since_bomb_pot = models.PositiveIntegerField(default=0)
    is_bomb_pot_called = models.BooleanField(default=False)
    terms_version = models.PositiveIntegerField(
        default=0, help_text="Rises when a game or a forced bet is added."
    )
    size = models.PositiveSmallIntegerField()
    buy_in = models.BigIntegerField(help_text="The most, where there is a range.")
    min_buy_in = models.BigIntegerField(null=True, help_text="Empty where there is no range.")
    is_for_chips = models.BooleanField(
        "for chips only", default=False, help_text="No credits move. It never changes."
    )
    turn_seconds = models.PositiveSmallIntegerField(default=30)
    bank_seconds = models.PositiveSmallIntegerField(default=0, help_text="Each player's time bank.")
    is_paused = models.BooleanField(default=False, help_text="By its host, between hands.")
    held_for = models.CharField(max_length=11, choices=Hold, blank=True)
    is_closing = models.BooleanField(default=False, help_text="When the hand under way has been read.")
    allows_spectators = models.BooleanField(default=True)
    needs_approval = models.BooleanField(default=False)
    waits_for_blinds = models.BooleanField(
        default=True, help_text="The host of a private table may turn waiting off."
    )
    queue = models.JSONField(default=list, help_text="Who waits for a seat: see play/waiting_list.py.")
    removed_users = models.JSONField(default=list, help_text="Ids of those who need approval to sit again.")

    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    fault = models.TextField(blank=True)
    version = models.BigIntegerField(default=0, help_text="The number of the last push.")
    hand_number = models.PositiveIntegerField(default=0)
    hand = models.JSONField(null=True, help_text="The hand under way or on show, hidden cards and all.")
    shuffle = models.JSONField(null=True, help_text="How that hand's deck was sealed: see play/shuffling.py.")
    next_shuffle = models.JSONField(null=True, help_text="The next hand's, once its list of seeds is closed.")
    has_dropped_deck = models.BooleanField(default=False, help_text="One that was pledged for the next hand.")
    last_lineup = models.JSONField(
        default=list, help_text="Where the blinds are, through games without them."
    )
    last_button = models.PositiveSmallIntegerField(
        null=True, help_text="Its chair in the last hand of any game."
    )
    last_big_blind_user_id = models.BigIntegerField(
        null=True, help_text="Who must not post it again, whichever chair they take."
    )
    last_carousel = models.JSONField(default=list)
    habits = models.JSONField(
        default=dict, help_text="What its bots have seen of each seat: see play/bots.py."
    )
    banner = models.JSONField(null=True, help_text="What its tournament has it show: see tables/banner.py.")
    readers = models.JSONField(
        default=dict, editable=False, help_text="The languages that it is read in: see pushing/readers.py."
    )

    due_for = models.CharField(max_length=10, choices=Due, blank=True)
    due_at = models.DateTimeField(null=True)
    due_from = models.DateTimeField(null=True, help_text="When the deadline was set.")
    turn_left = models.DurationField(null=True, help_text="The turn clock, while a power holds it still.")
    wake_at = models.DateTimeField(null=True, help_text="The deadline that a task is queued for.")

    objects = Tables.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=Q(status="open"), name="open_tables_by_deadline"),
            models.Index(fields=["id"], condition=Q(status="open", is_private=False), name="listed_tables"),
            models.Index(fields=["id"], condition=Q(status="faulty"), name="faulty_tables"),
            models.Index(
                fields=["id"],
                condition=Q(status="open", held_for="maintenance"),
                name="tables_in_maintenance",
            ),
        ]
        constraints = [
            models.CheckConstraint(condition=Q(size__range=(2, MAX_SEATS)), name="table_size"),
            models.CheckConstraint(
                condition=(_FOR_CREDITS & Q(wallet__isnull=False)) | (~_FOR_CREDITS & Q(wallet=None)),
                name="only_cash_tables_hold_credits",
            ),
            models.CheckConstraint(
                condition=Q(is_for_chips=False) | Q(is_private=True), name="chips_only_is_private"
            ),
            models.CheckConstraint(condition=Q(club=None) | Q(is_private=True), name="club_table_is_private"),
        ]

    def __str__(self) -> str:
        return f"table {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.code])

    @property
    def shown_title(self) -> str:
        """For a reader. A title that the site gave or suggested is stored in one language."""
        if self.is_tournament and (part := getattr(self, "in_tournament", None)):
            return str(part.title)
        return title_in_words(self.title)

    @property
    def game(self) -> Game:
        return load_game(self.game_definition)

    @property
    def stakes(self) -> Stakes:
        return Stakes(**self.forced_bets)

    @property
    def game_mix(self) -> Mix | None:
        return Mix.load(self.mix) if self.mix else None

    @property
    def hosts_mix(self) -> Mix | None:
        """The mix, unless it is a tournament's."""
        return None if self.is_tournament else self.game_mix

    @property
    def rules(self) -> HouseRules:
        return HouseRules(**self.house_rules)

    @property
    def buy_ins(self) -> range:
        """The amounts that a player can sit down with."""
        return range(self.min_buy_in or self.buy_in, self.buy_in + 1)

    @property
    def is_for_credits(self) -> bool:
        return self.wallet_id is not None

    @property
    def spaced_code(self) -> str:
        return codes.spaced(self.code)

    @property
    def is_cash(self) -> bool:
        return self.kind == Table.Kind.CASH

    @property
    def is_practice(self) -> bool:
        return self.kind == Table.Kind.PRACTICE

    @property
    def is_tournament(self) -> bool:
        return self.kind == Table.Kind.TOURNAMENT


class FormerCode(models.Model):
    """A code that the host has renewed. It still leads the table's own players to it."""

    code = models.CharField(max_length=codes.LENGTH, unique=True)
    table = models.ForeignKey(Table, models.PROTECT, related_name="former_codes")

    def __str__(self) -> str:
        return self.code
