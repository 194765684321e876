"""What the house gives away: the starting credits, and the free daily top-up."""

from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _

from accounts import clock, site
from accounts.credits.ledger import Payment, advance, house_wallet, lock_wallets, pay, wallet_of
from accounts.languages.words import fill
from accounts.models import Transfer, User, Wallet
from accounts.refusal import Refused

counting_credits_in_play = Signal()
"""Each receiver answers with the credits that `user_id` has at its tables or in its tournaments."""


@dataclass(frozen=True)
class Standing:
    balance: int
    in_play: int
    top_up_to: int
    has_topped_up_today: bool

    @property
    def shortfall(self) -> int:
        return max(0, self.top_up_to - self.balance - self.in_play)

    @property
    def why_no_top_up(self) -> str | None:
        if not self.top_up_to:
            return _("This site has no free top-up.")
        if not self.shortfall:
            words = (
                _(
                    "The free top-up is for when you have less than {amount:,}, counting what you have in play."
                )
                if self.in_play
                else _("The free top-up is for when you have less than {amount:,}.")
            )
            return fill(words, amount=self.top_up_to)
        if self.has_topped_up_today:
            return _("You have had today's top-up. The next one opens at midnight UTC.")
        return None


def open_wallet(instance: User, created: bool, raw: bool, **kwargs: Any) -> None:
    """Give a new user a wallet and starting credits. It runs on `post_save`, so the admin's users get them too."""
    if created and not raw:
        wallet = Wallet.objects.create(kind=Wallet.Kind.PLAYER, user=instance)
        advance(_grant(f"welcome:{instance.pk}", wallet.pk, site.starting_credits(), Transfer.Reason.WELCOME))
        wallet.refresh_from_db(fields=["balance"])


def standing(user: User) -> Standing:
    answers = counting_credits_in_play.send(User, user_id=user.pk)
    return Standing(
        balance=Wallet.objects.get(user=user).balance,
        in_play=sum(int(credits or 0) for _, credits in answers),
        top_up_to=site.top_up_credits(),
        has_topped_up_today=Transfer.objects.filter(key=_top_up_key(user)).exists(),
    )


def top_up(*, user: User) -> int:
    with transaction.atomic():
        # While the wallet is locked no buy-in or cash-out can commit, so no chip is counted twice or missed.
        lock_wallets(house_wallet(), wallet := wallet_of(user.pk))
        now = standing(user)
        if now.why_no_top_up:
            raise Refused(now.why_no_top_up)
        pay([_grant(_top_up_key(user), wallet, now.shortfall, Transfer.Reason.TOP_UP)])
    return now.shortfall


def _top_up_key(user: User) -> str:
    return f"top-up:{user.pk}:{clock.now().date()}"


def _grant(key: str, wallet: int, amount: int, reason: Transfer.Reason) -> Payment:
    return Payment(key=key, source=house_wallet(), target=wallet, amount=amount, reason=reason)
