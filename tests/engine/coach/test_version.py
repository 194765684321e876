"""Reviews are stored with `VERSION`, and the coach shares its tables of usual play with the bots."""

import pytest

from engine.coach.verdict import VERSION
from engine.games import RAZZ
from tests.engine.coach.test_judge import TO_THE_RIVER, first_of_six, on_the_button, verdict_on
from tests.engine.table import Table


def test_the_version_rises_when_verdicts_change():
    """If this fails after a change to the coach or the bots, raise `VERSION` and put the new losses here."""
    razz = Table(RAZZ, holding=["AsKs2d", "7h8hQc", "3c4c5c"]).play("p2 brings in")
    verdicts = [
        verdict_on(first_of_six("AsKh"), "p3 folds"),
        verdict_on(on_the_button("AhTh", "Kh7h2c").play("p2 raises 125, p1 calls, p1 bets 100"), "p2 folds"),
        verdict_on(on_the_button("9s3s", "KhQd8c Jh 7d").play(f"{TO_THE_RIVER}, p1 bets 250"), "p2 calls"),
        verdict_on(razz, "p3 folds"),
    ]
    assert (VERSION, [each.loss for each in verdicts]) == (
        4,
        pytest.approx([1.56, 3.2, 3.35, 1.57], abs=0.011),
    )
