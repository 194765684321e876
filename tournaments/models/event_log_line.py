"""A tournament's log, as data. `tournaments.wording.event_log` has the sentence for each kind of line."""

from django.db import models
from django.utils.functional import cached_property

from tournaments.models.entry import Entry


class EventLogLine(models.Model):
    """A line of a tournament's log, which its players can read."""

    class Kind(models.TextChoices):
        TERM_CHANGED = "term-changed"
        STARTING_NOW = "starting-now"
        STARTED = "started"
        MULTIPLIER = "multiplier"
        LEVEL = "level"
        LEVEL_EXTENDED = "level-extended"
        BREAK_CALLED = "break-called"
        BREAK_EXTENDED = "break-extended"
        BREAK_OVER = "break-over"
        PAUSED = "paused"
        RESUMED = "resumed"
        MAINTENANCE = "maintenance"
        MAINTENANCE_OVER = "maintenance-over"
        ANNOUNCEMENT = "announcement"
        ANNOUNCEMENT_DOWN = "announcement-down"
        REGISTRATION_CLOSED = "registration-closed"
        HAND_FOR_HAND = "hand-for-hand"
        HELD_FOR_RE_ENTRY = "held-for-re-entry"
        HELD_BY_FAULT = "held-by-fault"
        NO_LONGER_HELD = "no-longer-held"
        REMOVED = "removed"
        REMOVED_AND_REFUNDED = "removed-and-refunded"
        REMOVED_AFTER_HAND = "removed-after-hand"
        REMOVED_WITH_VOID_HAND = "removed-with-void-hand"
        TABLE_RESUMED = "table-resumed"
        TABLE_RESUMED_WITH_VOID_HAND = "table-resumed-with-void-hand"
        CANCELLED = "cancelled"
        CANCELLED_TOO_FEW = "cancelled-too-few"
        CANCELLED_LAPSED = "cancelled-lapsed"
        CANCELLED_PAUSED = "cancelled-paused"
        CANCELLED_ADJOURNED = "cancelled-adjourned"
        LATE_REGISTRATION_CLOSED = "late-registration-closed"
        REBOUGHT = "rebought"
        REBUYS_CLOSED = "rebuys-closed"
        ADD_ON_OFFERED = "add-on-offered"
        ADD_ON_LAST_CALL = "add-on-last-call"
        ADDED_ON = "added-on"
        PRIZES_FIXED = "prizes-fixed"
        HELD_FOR_REBUY = "held-for-rebuy"
        BOUNTY_WON = "bounty-won"
        BOUNTY_SHARED = "bounty-shared"
        BOUNTY_OF_REMOVED = "bounty-of-removed"
        ICM_DEAL_PROPOSED = "icm-deal-proposed"
        DEAL_PROPOSED = "deal-proposed"
        HELD_FOR_DEAL = "held-for-deal"
        DEAL_DECLINED = "deal-declined"
        DEAL_EXPIRED = "deal-expired"
        DEAL_VOID = "deal-void"
        DEAL_MADE = "deal-made"
        DEAL_WITH_WINNERS_PART = "deal-with-winners-part"
        WON = "won"

    tournament = models.ForeignKey("tournaments.Tournament", models.PROTECT, related_name="log_lines")
    at = models.DateTimeField()
    kind = models.CharField(max_length=30, blank=True, help_text="Empty in a line of release 1.")
    details = models.JSONField(default=dict, help_text="The amounts that its sentence needs.")
    entries = models.ManyToManyField("tournaments.Entry", related_name="+", help_text="Those whom it names.")
    director = models.ForeignKey("accounts.User", models.PROTECT, null=True, related_name="+")
    text = models.CharField(max_length=300, blank=True, help_text="Only release 1 stored a sentence.")

    class Meta:
        db_table = "tournaments_happening"

    def __str__(self) -> str:
        return f"log line {self.pk}"

    @cached_property
    def named_entries(self) -> list[Entry]:
        """A new line is given them, so that pushing it takes no query."""
        return list(self.entries.all())
