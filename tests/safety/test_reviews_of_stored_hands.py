"""The hands that release 1 stored can be reviewed."""

import pytest

from tables.models import HandPlayer
from tests.safety.test_stored_site import FILES, upgrade
from tests.support.vocabulary import client_of
from tests.tables.coach.reviewed import reviewed


@pytest.mark.exhaustive
@pytest.mark.once
def test_a_stored_hand_of_each_game_is_reviewed(committed_db, time, tmp_path):
    upgrade(FILES[0], tmp_path, time)
    players = HandPlayer.objects.filter(user__name="Ada").select_related("hand__table", "user")
    by_game = {player.hand.game_key: player for player in players}
    assert len(by_game) > 4
    for player in by_game.values():
        review = reviewed("Ada", player.hand)
        page = client_of(player.user).get(f"/hands/{player.hand_id}/").text
        assert review.state == "done" and page.count('<article class="decision') == review.decisions
