"""Staff granting or taking credits. Each is a transfer with the house, whose reason the player can read."""

from django.db import transaction

from accounts.credits.ledger import Payment, house_wallet, lock_wallets, pay, wallet_of
from accounts.models import Transfer, User
from accounts.refusal import Refused


def adjust(*, user: User, amount: int, reason: str, token: str) -> None:
    """Grant credits to a player.

    A negative amount takes credits. `token` names the request, so that one sent twice is paid once.
    """
    house, wallet, key = house_wallet(), wallet_of(user.pk), f"staff:{token}"
    with transaction.atomic():
        balance = lock_wallets(house, wallet)[wallet].balance
        if Transfer.objects.filter(key=key).exists():
            raise Refused(
                "This form has been sent already, and its credits have moved. Open a new one for more."
            )
        if balance + amount < 0:
            raise Refused(f"{user.name} has only {balance:,} credits. Chips in play cannot be taken.")
        source, target = (house, wallet) if amount > 0 else (wallet, house)
        why = Transfer.Reason.GRANTED if amount > 0 else Transfer.Reason.TAKEN
        pay([Payment(key=key, source=source, target=target, amount=abs(amount), reason=why, note=reason)])
