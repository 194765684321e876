from hashlib import sha256
from pathlib import Path

import pytest

from engine.arena.lineup import game_named
from engine.arena.match import Match
from tests.bench import release_1
from tests.bench.expert.matches import RELEASE_1, sides

pytestmark = pytest.mark.once


@pytest.mark.parametrize(
    ("game", "lineup", "hands", "digest"),
    [
        ("NT", [RELEASE_1] * 2, 200, "49e301ab58ed"),
        ("NT", [RELEASE_1, "max-bet"], 40, "9023c3218154"),
        ("NT", [*[RELEASE_1] * 5, "random"], 60, "e968663c6378"),
        ("PO", [RELEASE_1] * 3, 18, "12238d803ad9"),
        ("XNK", [RELEASE_1] * 3, 45, "b534eaf29582"),
        ("XFQ", [RELEASE_1] * 3, 18, "41477df222cf"),
    ],
)
def test_the_frozen_bot_makes_release_1s_moves(game, lineup, hands, digest):
    """The digests are of the same matches in release 1's own arena, with its solid bot."""
    match = Match(game_named(game), lineup, seed=1, sides=sides())
    actions = [record.actions for record, _ in match.play(hands)]
    assert sha256(repr(actions).encode()).hexdigest()[:12] == digest


def test_the_frozen_bot_uses_nothing_of_todays():
    sources = {file.name: file.read_text() for file in Path(release_1.__file__).parent.glob("*.py")}
    assert "player.py" in sources
    assert not [name for name, source in sources.items() if "engine.bots" in source]
