"""The model of a tournament."""

from datetime import datetime, timedelta
from itertools import count

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts import clock
from engine.games import Game
from engine.notation.stored import load_game
from engine.tournament.levels import Level, Structure, level_number, load_structure, step_at
from engine.tournament.rotation import LevelGame, Rotation
from engine.tournament.spin import Odds, load_odds
from tables import codes
from tournaments.models.mixes import load_mix
from tournaments.models.standing_event import standing_name
from tournaments.models.visibility import Tournaments


class Tournament(models.Model):
    class Kind(models.TextChoices):
        SIT_AND_GO = "sit and go", _("Sit & Go")
        SPIN = "spin", _("Spin")
        SCHEDULED = "scheduled", pgettext_lazy("a tournament is", "Scheduled")

    class Status(models.TextChoices):
        REGISTERING = "registering", pgettext_lazy("a tournament is", "Registering")
        RUNNING = "running", pgettext_lazy("a tournament is", "Running")
        FINISHED = "finished", pgettext_lazy("a tournament is", "Finished")
        CANCELLED = "cancelled", pgettext_lazy("a tournament is", "Cancelled")

    class Antes(models.TextChoices):
        EACH = "each", _("Each player")
        BIG_BLIND = "big blind", _("The big blind, for the table")

    class Repeats(models.TextChoices):
        NEVER = "never", _("Never")
        DAILY = "daily", _("Daily")
        WEEKLY = "weekly", _("Weekly")
        FORTNIGHTLY = "fortnightly", _("Every second week")

    class Hold(models.TextChoices):
        """Why no hand is dealt for a set time."""

        START = "start"
        BREAK = "break"

    class RebuyStage(models.TextChoices):
        OPEN = "open"
        ADD_ON = "add-on", "In the add-on's break"
        CLOSED = "closed"

    class Cause(models.TextChoices):
        """Why it was cancelled."""

        DIRECTOR = "director", _("The director cancelled it.")
        TOO_FEW = "too few", _("It had too few entrants.")
        LAPSED = "lapsed", _("Its seats did not fill in time.")
        PAUSED = "paused", _("It stood paused for 24 hours.")
        ADJOURNED = "adjourned", _("It stood adjourned for over a month.")
        WITHDRAWN = "withdrawn", _("It is no longer on offer.")

    code = models.CharField(max_length=codes.LENGTH, unique=True)
    name = models.CharField(max_length=60)
    kind = models.CharField(max_length=10, choices=Kind)
    is_private = models.BooleanField(default=False)
    is_for_chips = models.BooleanField(
        "for chips only", default=False, db_default=False, help_text="No credits move. It never changes."
    )
    creator = models.ForeignKey("accounts.User", models.PROTECT, null=True, related_name="+")
    club = models.ForeignKey("accounts.Club", models.PROTECT, null=True, related_name="+")
    standing = models.ForeignKey(
        "tournaments.StandingEvent", models.SET_NULL, null=True, related_name="copies"
    )
    wallet = models.OneToOneField("accounts.Wallet", models.PROTECT, related_name="+")
    created_at = models.DateTimeField(default=clock.now)
    form_key = models.CharField(max_length=32, blank=True, help_text="Of the submission that made it.")

    game_key = models.CharField(max_length=60, help_text="In a mix, this and the next are of its first game.")
    game_definition = models.JSONField()
    mix_definition = models.JSONField(null=True, help_text="Its games, if they change with the level.")
    table_size = models.PositiveSmallIntegerField()
    turn_seconds = models.PositiveSmallIntegerField(default=30)
    entry = models.BigIntegerField()
    guarantee = models.BigIntegerField(default=0)
    stack = models.BigIntegerField()
    least_players = models.PositiveIntegerField()
    most_players = models.PositiveIntegerField()
    late_levels = models.PositiveSmallIntegerField(
        default=0, help_text="Registration closes when this level ends."
    )
    re_entries = models.PositiveSmallIntegerField(default=0, help_text="For each player.")
    rebuy_levels = models.PositiveSmallIntegerField(
        default=0, db_default=0, help_text="Rebuys close, and the add-on is offered, when this level ends."
    )
    rebuys = models.PositiveSmallIntegerField(default=0, db_default=0, help_text="For each player.")
    rebuy_price = models.BigIntegerField(default=0, db_default=0, help_text="Of another starting stack.")
    add_on_chips = models.BigIntegerField(default=0, db_default=0, help_text="0 for no add-on.")
    add_on_price = models.BigIntegerField(default=0, db_default=0)
    bounty = models.BigIntegerField(
        default=0, db_default=0, help_text="The part of each entry that lies on the player's head."
    )
    is_progressive = models.BooleanField(default=False, db_default=False)
    antes = models.CharField(max_length=10, choices=Antes, default=Antes.EACH)
    levels = models.JSONField(help_text="As engine.tournament.levels.dump_structure writes them.")
    shares = models.JSONField(
        default=list, help_text="Of the pool, from first place down; empty for the default."
    )
    spin_odds = models.JSONField(default=list, help_text="Rows of multiplier, chances and shares.")
    bots_fill = models.BooleanField(default=False)

    starts_at = models.DateTimeField(
        null=True, help_text="Or, in a Sit & Go or Spin, when bots fill the seats."
    )
    repeats = models.CharField(max_length=11, choices=Repeats, default=Repeats.NEVER)
    time_zone = models.CharField(max_length=64, default="UTC")
    local_time = models.TimeField(null=True, help_text="Of the start in `time_zone`, which a repeat keeps.")
    next_date = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    first_date = models.ForeignKey(
        "self", models.SET_NULL, null=True, related_name="+", help_text="Of its series, if it is a later one."
    )
    series_terms = models.JSONField(
        null=True, help_text="Those of later dates, if this one was edited alone. See running/series.py."
    )

    status = models.CharField(max_length=12, choices=Status, default=Status.REGISTERING)
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)
    cancelled_for = models.CharField(max_length=10, choices=Cause, blank=True)
    step = models.PositiveIntegerField(
        default=0, help_text="The level in play, or after a break, by its row."
    )
    level_ends_at = models.DateTimeField(null=True, help_text="Empty while the level's clock stands still.")
    level_left = models.DurationField(null=True, help_text="While the level's clock stands still.")
    is_paused = models.BooleanField(default=False)
    paused_since = models.DateTimeField(null=True, help_text="Or on the director's break.")
    paused_before = models.DurationField(default=timedelta(0), help_text="See running/pause_limit.py.")
    resumed_at = models.DateTimeField(null=True)
    stopped_at = models.DateTimeField(null=True, help_text="While it is paused or in maintenance.")
    is_held_up = models.BooleanField(
        default=False, help_text="By a table's error, by `waits_until` or by an open deal."
    )
    waits_until = models.DateTimeField(
        null=True, help_text="For somebody to rebuy or re-enter, or its prizes are fixed."
    )
    is_in_maintenance = models.BooleanField(default=False, help_text="Follows the site's setting.")
    hold = models.CharField(max_length=5, choices=Hold, blank=True)
    hold_length = models.DurationField(null=True)
    hold_ends_at = models.DateTimeField(null=True, help_text="Set once every table has finished its hand.")
    is_hand_for_hand = models.BooleanField(default=False)
    multiplier = models.PositiveIntegerField(null=True)
    has_closed_registration = models.BooleanField(default=False, db_default=False)
    rebuy_stage = models.CharField(
        max_length=6, choices=RebuyStage, default=RebuyStage.OPEN, db_default=RebuyStage.OPEN
    )
    last_rebuy_tables = models.JSONField(
        null=True,
        help_text="The ids of those that are still in a hand that was dealt while rebuys were open.",
    )
    prizes = models.JSONField(
        null=True, help_text="Fixed when registration, rebuys and the add-on have closed."
    )
    has_pending_deal = models.BooleanField(default=False, db_default=False)
    deal_ends_at = models.DateTimeField(null=True, help_text="While play waits for the answers to a deal.")
    left_for_winner = models.BigIntegerField(
        null=True, help_text="Set by a deal. It then stands for all the prizes that were unpaid."
    )
    announcement = models.CharField(max_length=200, blank=True)
    last_step_key = models.CharField(max_length=32, blank=True, help_text="Of the console's last submission.")

    figures_due_at = models.DateTimeField(null=True, help_text="For the banners of many tables that wait.")
    due_at = models.DateTimeField(null=True)
    wake_at = models.DateTimeField(null=True)

    objects = Tournaments.as_manager()

    class Meta:
        permissions = [("direct", "Can schedule and direct public events, and guarantee a pool")]
        indexes = [
            models.Index(fields=["status", "due_at"], name="tournaments_by_deadline"),
            models.Index(fields=["-ended_at"], name="tournaments_by_end"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["standing"], condition=Q(status="registering"), name="one_open_copy"
            ),
            models.CheckConstraint(
                condition=Q(entry__gte=0, guarantee__gte=0, stack__gt=0), name="sound_terms"
            ),
            models.CheckConstraint(
                condition=Q(least_players__gte=2, most_players__gte=F("least_players")), name="sound_field"
            ),
            models.CheckConstraint(
                condition=Q(is_for_chips=False) | Q(is_private=True), name="event_for_chips_is_private"
            ),
            models.CheckConstraint(
                condition=Q(rebuy_price__gte=0, add_on_chips__gte=0, add_on_price__gte=0)
                & Q(bounty__gte=0, bounty__lte=F("entry")),
                name="sound_rebuys_and_bounty",
            ),
            models.CheckConstraint(condition=Q(club=None) | Q(is_private=True), name="club_event_is_private"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.code])

    @property
    def shown_name(self) -> str:
        """For a reader. A name that its creator typed stays as it is."""
        return self.name if self.creator_id else standing_name(self.name)

    @cached_property
    def game(self) -> Game:
        return load_game(self.game_definition)

    @cached_property
    def mix(self) -> Rotation | None:
        return load_mix(self.mix_definition) if self.mix_definition else None

    @property
    def rotation(self) -> Rotation:
        return self.mix or Rotation(((self.game_key, self.game),))

    @cached_property
    def structure(self) -> Structure:
        return load_structure(self.levels)

    @property
    def odds(self) -> tuple[Odds, ...]:
        return load_odds(self.spin_odds)

    @property
    def level(self) -> Level:
        level = step_at(self.structure, self.step)
        assert isinstance(level, Level)
        return level

    @property
    def playing(self) -> LevelGame:
        """The game and stakes of the next hand."""
        return self.game_at(self.step)

    @property
    def coming(self) -> LevelGame:
        """Those of the next level."""
        later = (step for step in count(self.step + 1) if isinstance(step_at(self.structure, step), Level))
        return self.game_at(next(later))

    @property
    def level_number(self) -> int:
        return level_number(self.structure, self.step)

    @property
    def smallest_field(self) -> int:
        """The fewest players that it can start with. Bots bring it up to one full table."""
        if self.bots_fill:
            return min(self.most_players, max(self.least_players, self.table_size))
        return self.least_players

    @property
    def spaced_code(self) -> str:
        return codes.spaced(self.code)

    @property
    def is_scheduled(self) -> bool:
        return self.kind == Tournament.Kind.SCHEDULED

    @property
    def is_registering(self) -> bool:
        return self.status == Tournament.Status.REGISTERING

    @property
    def is_running(self) -> bool:
        return self.status == Tournament.Status.RUNNING

    @property
    def is_on_break(self) -> bool:
        return self.hold == Tournament.Hold.BREAK

    @property
    def is_over(self) -> bool:
        return self.status in (Tournament.Status.FINISHED, Tournament.Status.CANCELLED)

    @property
    def is_stopped(self) -> bool:
        return self.is_paused or self.is_in_maintenance

    @property
    def has_credits_at_stake(self) -> bool:
        return (
            bool(self.entry or self.guarantee or self.rebuy_price or self.add_on_price)
            and not self.is_for_chips
        )

    @property
    def entry_in_credits(self) -> int:
        return 0 if self.is_for_chips else self.entry

    @property
    def is_adjourned(self) -> bool:
        return self.is_for_chips and self.is_paused

    @property
    def is_late_registration_open(self) -> bool:
        return self.is_running and self.prizes is None and not self.has_closed_registration

    @property
    def is_rebuy_open(self) -> bool:
        is_in_time = (
            self.is_running and self.prizes is None and self.rebuy_stage == Tournament.RebuyStage.OPEN
        )
        return is_in_time and self.rebuys > 0

    @property
    def is_add_on_open(self) -> bool:
        return self.is_running and self.prizes is None and self.rebuy_stage == Tournament.RebuyStage.ADD_ON

    @property
    def has_made_deal(self) -> bool:
        return self.left_for_winner is not None

    @property
    def entry_to_pool(self) -> int:
        """What an entry puts in the pool."""
        return self.entry - self.bounty

    @property
    def lapses_at(self) -> datetime | None:
        """When somebody's own Sit & Go is cancelled unfilled. It might otherwise hold its entries for ever."""
        if self.kind != Tournament.Kind.SIT_AND_GO or not self.creator_id:
            return None
        return self.created_at + timedelta(days=7 if self.is_private else 1)

    @property
    def topic(self) -> str:
        """The pub/sub topic that its pages watch."""
        return topic_of(self.code)

    def time_until(self, deadline: datetime, now: datetime) -> timedelta:
        """The time left to decide on a rebuy, a re-entry or a deal. It stands still while play is stopped."""
        return max(timedelta(0), deadline - (self.stopped_at or now))

    def game_at(self, step: int) -> LevelGame:
        """The game and stakes of the level in that row."""
        is_for_table = self.antes == Tournament.Antes.BIG_BLIND
        return self.rotation.at(self.structure, step, has_big_blind_ante=is_for_table)


def topic_of(code: str) -> str:
    return f"tournament.{code}"
