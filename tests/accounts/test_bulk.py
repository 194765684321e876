from datetime import timedelta
from unittest.mock import patch

import pytest

from accounts import clock
from accounts.models import User, Wallet
from accounts.plumbing import bulk

pytestmark = [pytest.mark.django_db, pytest.mark.both]


@pytest.fixture(params=["one statement", "several batches", "an old SQLite"])
def _way(request):
    changes = {"several batches": {"MAX_VALUES": 30}, "an old SQLite": {"_is_recent": lambda database: False}}
    with patch.dict(vars(bulk), changes.get(request.param, {})):
        yield


@pytest.mark.usefixtures("_way")
def test_rows_get_their_own_ids_and_only_the_named_columns_are_written():
    users = bulk.insert([User(name=f"U{number}", name_key=f"u{number}") for number in range(12)])
    assert dict(User.objects.values_list("pk", "name")) == {user.pk: user.name for user in users}
    until = clock.now() + timedelta(days=1)
    for number, user in enumerate(users):
        user.former_names, user.is_guest, user.email = [f"It's {number}%s"], number % 2 == 0, "a@example.org"
    users[-1].muted_until = until
    names = ["former_names", "is_guest", "muted_until", "suspended_until"]
    bulk.update(users, names)
    assert list(User.objects.order_by("pk").values_list(*names, "email")) == [
        ([f"It's {number}%s"], number % 2 == 0, until if number == 11 else None, None, "")
        for number in range(12)
    ]


@pytest.mark.usefixtures("_way")
def test_an_insert_sends_no_signal_and_takes_no_id_of_a_deleted_row(django_assert_num_queries):
    (gone,) = bulk.insert([User(name="Gone", name_key="gone")])
    User.objects.all().delete()
    with django_assert_num_queries(1):
        (user,) = bulk.insert([User(name="Ada", name_key="ada")])
    assert gone.pk < user.pk == User.objects.get().pk and not Wallet.objects.filter(user=user).exists()
