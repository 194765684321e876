from unittest.mock import patch

import pytest

from accounts.plumbing import rate_limits
from tables.coach import tasks


@pytest.fixture(autouse=True)
def sent():
    """The tasks that were queued. No worker takes them."""
    rate_limits.local_counts.clear()
    with patch.object(tasks.work_out, "delay") as delay:
        yield delay
