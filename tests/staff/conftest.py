from functools import partial

import pytest

from tests.staff.desk import Desk
from tests.support.vocabulary import Felt
from tests.tournaments.conftest import event  # noqa: F401


@pytest.fixture(autouse=True)
def quick_passwords(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def felt(committed_db, time):
    """With real commits, since much of what staff do follows one."""
    time.move_to(time.now)
    return partial(Felt.opened, time=time)


@pytest.fixture
def desk(felt):
    return Desk()
