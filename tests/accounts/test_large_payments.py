import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.credits.audit import ledger_faults
from accounts.credits.ledger import Payment, house_wallet, pay
from accounts.models import Transfer, Wallet


@pytest.mark.both
def test_hundreds_are_paid_at_once_in_statements_of_a_bounded_size(db):
    house = house_wallet()
    wallets = Wallet.objects.bulk_create(Wallet(kind=Wallet.Kind.TABLE) for _ in range(600))
    reason = Transfer.Reason.BUY_IN
    with CaptureQueriesContext(connection) as queries:
        pay(
            [
                Payment(key=f"test:{each.pk}", source=house, target=each.pk, amount=5, reason=reason)
                for each in wallets
            ]
        )
    assert max(query["sql"].count(" WHEN ") for query in queries) <= 250
    assert Wallet.objects.filter(balance=5).count() == 600 and list(ledger_faults()) == []
