"""The models of a club's seasons, and of the record of what its managers have changed in its results."""

from datetime import date
from fractions import Fraction

from django.db import models
from django.db.models import F, Q

from accounts import clock
from accounts.models import Club, User
from engine.season import Formula, Scoring
from tables.models.suggested_names import for_reader
from tournaments.models.evening import ClubPlayer, Evening


class Season(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=40)
    starts_on = models.DateField(help_text="In the club’s time zone.")
    ends_on = models.DateField(help_text="Its last day.")
    formula = models.CharField(max_length=12, default=Formula.SQUARE_ROOT.value)
    listed_points = models.JSONField(default=list, help_text="Decimals as text, from first place down.")
    per_knock_out = models.DecimalField(max_digits=8, decimal_places=2, default=0)
    for_taking_part = models.DecimalField(max_digits=8, decimal_places=2, default=0)
    best = models.PositiveIntegerField(null=True, help_text="How many of a player’s results count.")
    min_field = models.PositiveIntegerField(null=True)
    closed_at = models.DateTimeField(null=True)
    champions = models.ManyToManyField(ClubPlayer, related_name="titles")

    class Meta:
        ordering = ["-starts_on"]
        constraints = [
            models.CheckConstraint(condition=Q(starts_on__lte=F("ends_on")), name="season_ends_after_start")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def shown_name(self) -> str:
        return for_reader(self.name)

    @property
    def is_closed(self) -> bool:
        return self.closed_at is not None

    @property
    def scoring(self) -> Scoring:
        return Scoring(
            Formula(self.formula),
            tuple(map(Fraction, self.listed_points)),
            Fraction(self.per_knock_out),
            Fraction(self.for_taking_part),
            self.best,
            self.min_field,
        )

    def covers(self, day: date) -> bool:
        return self.starts_on <= day <= self.ends_on


class FinalNight(models.Model):
    """A night as it was scored when its season closed. Nothing that happens to the evening changes it."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="final_nights")
    evening = models.ForeignKey(Evening, models.SET_NULL, null=True, related_name="final_nights")
    title = models.CharField(max_length=60)
    day = models.DateField()
    scores = models.JSONField(
        help_text="Of each: player, place, is shared, knock-outs, points as a fraction."
    )

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title


class FinalStanding(models.Model):
    """A player's place and points when their season closed."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="final_standings", db_index=False)
    player = models.ForeignKey(ClubPlayer, models.CASCADE, related_name="+")
    place = models.PositiveIntegerField()
    points = models.TextField(help_text="An exact fraction.")
    dropped = models.JSONField(default=list, help_text="Indexes into the season’s final nights.")

    class Meta:
        ordering = ["place", "pk"]
        constraints = [models.UniqueConstraint(fields=["season", "player"], name="one_final_standing_each")]

    def __str__(self) -> str:
        return f"final standing {self.pk}"


class Correction(models.Model):
    """One change that a manager made to the club's results or seasons. People are kept as `ClubPlayer` ids."""

    class Kind(models.TextChoices):
        NIGHT_ENTERED = "night-entered"
        NIGHT_CORRECTED = "night-corrected"
        NIGHT_DELETED = "night-deleted"
        LINKED = "linked"
        UNLINKED = "unlinked"
        SEASON_STARTED = "season-started"
        SEASON_CHANGED = "season-changed"
        SEASON_CLOSED = "season-closed"
        SEASON_DELETED = "season-deleted"

    club = models.ForeignKey(Club, models.CASCADE, related_name="corrections")
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=clock.now)
    kind = models.CharField(max_length=16, choices=Kind)
    evening = models.ForeignKey(Evening, models.SET_NULL, null=True, related_name="corrections")
    before = models.JSONField(default=dict)
    after = models.JSONField(default=dict)
    reason = models.CharField(max_length=200, blank=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"correction {self.pk}"
