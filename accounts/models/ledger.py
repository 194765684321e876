"""The ledger's models: wallets, and the transfers between them."""

from typing import Self

from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts import clock
from accounts.models.user import User


class Wallet(models.Model):
    """Holds credits. Only `accounts.credits.ledger` changes a balance."""

    class Kind(models.TextChoices):
        PLAYER = "player"
        TABLE = "table"
        TOURNAMENT = "tournament"
        HOUSE = "house"

    kind = models.CharField(max_length=10, choices=Kind)
    user = models.OneToOneField("accounts.User", models.PROTECT, null=True, related_name="wallet")
    balance = models.BigIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(balance__gte=0) | Q(kind="house"), name="only_the_house_owes"),
            models.CheckConstraint(condition=Q(kind="player") | Q(user=None), name="only_players_have_users"),
            models.UniqueConstraint(fields=["kind"], condition=Q(kind="house"), name="one_house"),
        ]

    def __str__(self) -> str:
        return f"{self.kind} wallet {self.pk}"


class Transfers(models.QuerySet["Transfer"]):
    def visible_to(self, user: User) -> Self:
        """The transfers into or out of the user's wallet. Staff see the rest by a right in the admin."""
        return self.filter(Q(source=user.wallet) | Q(target=user.wallet))


class Transfer(models.Model):
    """One movement of credits. Triggers in the database refuse to change or delete a row."""

    class Reason(models.TextChoices):
        WELCOME = "welcome", gettext_lazy("Starting credits")
        TOP_UP = "top up", gettext_lazy("Free top-up")
        BUY_IN = "buy in", gettext_lazy("Buy-in")
        ADD_CHIPS = "add chips", gettext_lazy("Added chips")
        CASH_OUT = "cash out", pgettext_lazy("line of the ledger", "Cashed out")
        ENTRY = "entry", gettext_lazy("Tournament entry")
        REFUND = "refund", gettext_lazy("Entry refunded")
        REBUY = "rebuy", pgettext_lazy("line of the ledger", "Rebuy")
        ADD_ON = "add-on", gettext_lazy("Add-on")
        PRIZE = "prize", gettext_lazy("Prize")
        BOUNTY = "bounty", gettext_lazy("Bounty")
        DEAL = "deal", gettext_lazy("Share of a deal")
        POOL = "pool", gettext_lazy("Prize pool adjusted")
        GRANTED = "granted", gettext_lazy("Granted by staff")
        TAKEN = "taken", gettext_lazy("Taken by staff")

    key = models.CharField(max_length=80, unique=True)
    source = models.ForeignKey(Wallet, models.PROTECT, related_name="paid")
    target = models.ForeignKey(Wallet, models.PROTECT, related_name="received")
    amount = models.BigIntegerField()
    reason = models.CharField(max_length=20, choices=Reason)
    note = models.CharField(max_length=200, blank=True)
    source_balance = models.BigIntegerField(help_text="After this transfer.")
    target_balance = models.BigIntegerField(help_text="After this transfer.")
    made_at = models.DateTimeField(default=clock.now)

    objects = Transfers.as_manager()

    class Meta:
        verbose_name, verbose_name_plural = "ledger entry", "ledger entries"
        constraints = [
            models.CheckConstraint(condition=Q(amount__gt=0), name="transfers_move_something"),
            models.CheckConstraint(condition=~Q(source=F("target")), name="transfers_go_elsewhere"),
        ]

    def __str__(self) -> str:
        return self.key
