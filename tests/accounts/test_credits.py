import pytest
from django.db import IntegrityError, transaction

from accounts.credits.grants import top_up
from accounts.credits.ledger import Payment, house_wallet, pay, wallet_of
from accounts.models import Transfer, Wallet
from accounts.refusal import Refused
from tables.models import HandPlayer, StoredHand
from tests.support.vocabulary import client_of, credits, person

pytestmark = pytest.mark.both


def loses(user, amount, key="loss"):
    pay([Payment(key=key, source=wallet_of(user.pk), target=house_wallet(), amount=amount, reason="buy in")])


def test_the_starting_credits_are_a_setting(db, settings):
    settings.STARTING_CREDITS = 750
    assert credits(person("Ada")) == 750


def test_a_top_up_fills_to_the_limit_once_a_day(db, time):
    ada = person("Ada")
    with pytest.raises(Refused, match="less than 10,000"):
        top_up(user=ada)
    loses(ada, 3_000)
    assert top_up(user=ada) == 3_000
    loses(ada, 10, key="another")
    with pytest.raises(Refused, match="today's top-up"):
        top_up(user=ada)
    time.jump(24 * 3600)
    assert (top_up(user=ada), credits(ada)) == (10, 10_000)


def test_chips_at_tables_count_toward_the_top_up_even_in_the_pot(felt):
    table = felt("Ada", "Ben")
    ada = table.seat("Ada").user
    table.deal(button="Ada")
    table.act("Ada", "raise", 2000)
    loses(ada, 500)
    assert top_up(user=ada) == 500


def test_the_credits_page_lists_every_movement_and_says_that_it_is_play_money(felt):
    ada = felt("Ada").seat("Ada").user
    loses(ada, 5)
    page = client_of(ada).post("/account/credits/top-up/", follow=True).text
    for text in (
        "5 credits added",
        "Starting credits",
        "+10,000",
        "−2,000",
        "Free top-up",
        "cannot be bought, withdrawn or redeemed",
    ):
        assert text in page


def test_a_transfer_is_made_once(db):
    loses(ada := person("Ada"), 100)
    with pytest.raises(IntegrityError):
        loses(ada, 100)
    assert credits(ada) == 9_900


def test_the_database_refuses_to_rewrite_history_or_to_overdraw(felt):
    table = felt("Ada", "Ben")
    table.deal()
    table.fold_round()
    for rewrite in (
        lambda: Transfer.objects.update(amount=1),
        lambda: Transfer.objects.all().delete(),
        lambda: StoredHand.objects.update(record={}),
        lambda: HandPlayer.objects.all().delete(),
        lambda: Wallet.objects.filter(kind="player").update(balance=-1),
    ):
        with pytest.raises(IntegrityError), transaction.atomic():
            rewrite()
