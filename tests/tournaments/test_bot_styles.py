from engine.bots.styles import Style
from tournaments.running import entries


def test_a_large_field_has_few_experts(event):
    friday = event(most_players=100).add_bots(40).add_bots(50)
    assert 1 <= friday.row.entries.filter(bot_style=Style.EXPERT.value).count() <= entries.MAX_EXPERTS
