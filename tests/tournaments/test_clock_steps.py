"""The system's clock is set back or forward during a tournament."""

from datetime import timedelta

from engine.tournament.levels import Level
from tests.tables.test_clock_steps import both_halves_beat, either_way
from tournaments.running import change, directing, level_clock

MINUTES = (Level(10, 20, 0, 1), Level(20, 40, 0, 1))


def level_and_seconds_left(event):
    change.advance(event.id)
    return event.row.level_number, level_clock.time_left(event.row, event.time.now).total_seconds()


@either_way
def test_a_level_keeps_its_time(event, step):
    friday = event(players=3, structure=MINUTES).start()
    friday.time.passes(20)
    friday.time.jump(step)
    change.advance(friday.id)
    both_halves_beat()
    assert level_and_seconds_left(friday) == (1, 40)
    assert friday.row.due_at == friday.time.now + timedelta(seconds=40)


@either_way
def test_a_pause_and_its_end_before_the_heartbeat_notices_keep_the_levels_time(event, step):
    friday = event(players=3, structure=MINUTES).start()
    friday.time.passes(20)
    friday.time.jump(step)
    friday.direct(directing.pause)
    assert level_and_seconds_left(friday) == (1, 40)
    friday.direct(directing.resume)
    both_halves_beat()
    assert level_and_seconds_left(friday) == (1, 40)
