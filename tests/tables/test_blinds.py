"""Nobody saves a blind by sitting out, leaving or changing chairs."""

from random import Random

import pytest

from accounts.refusal import Refused
from tables.models import Seat
from tables.play import seat_actions
from tables.play.host_controls import Host

NAMES = ("Ada", "Ben", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ivy")


def blinds(table):
    """The small blind and the big one."""
    first, second, *others = table.dealt_in
    return (first, second) if others else (second, first)


def next_hand(table):
    table.fold_round()
    table.deal()
    return blinds(table)


def move(table, name, position):
    seat_actions.leave(**table.by(name))
    table.join(name, position)


def spread(felt, *names, **terms):
    """In chairs 0, 2, 4 and 6, dealt in with the button on the first."""
    table = felt(names[0], size=8, **terms)
    for index, name in enumerate(names[1:], 1):
        table.join(name, 2 * index)
    table.deal(button=names[0])
    return table


def test_sitting_out_after_each_button_saves_nothing_three_handed(felt):
    table, hands, posted = spread(felt, "Ada", "Ben", "Cy"), 0, 0
    for _ in range(12):
        had_button = table.dealt_in[-1] == "Ada"
        table.fold_round()
        if had_button:
            seat_actions.sit_out(**table.by("Ada"))
        elif "Ada" not in table.dealt_in:
            seat_actions.come_back(**table.by("Ada"))
        table.deal()
        hands += "Ada" in table.dealt_in
        posted += dict(zip(blinds(table), (10, 20), strict=True)).get("Ada", 0)
    assert (hands, posted) == (9, 90)


@pytest.mark.parametrize("names", [NAMES[:2], NAMES[:3], NAMES[:4]])
@pytest.mark.parametrize("position", [1, 3, 5, 7])
def test_no_chair_posts_the_big_blind_twice_running(felt, names, position):
    table = spread(felt, *names)
    poster = blinds(table)[1]
    table.fold_round()
    move(table, poster, position)
    small, big = next_hand(table)
    assert big != poster
    assert small == poster if len(names) < 4 else poster not in table.dealt_in


def test_the_next_player_posts_when_the_last_big_blind_sits_out(felt):
    table = spread(felt, "Ada", "Ben", "Cy", "Di")
    seat_actions.sit_out(**table.by("Cy"))
    assert (blinds(table), next_hand(table)) == (("Ben", "Cy"), ("Ben", "Di"))


def test_one_who_sat_out_through_the_small_blind_comes_back_as_the_big_one(felt):
    table = spread(felt, "Ada", "Ben", "Cy", "Di")
    seat_actions.sit_out(**table.by("Cy"))
    next_hand(table)
    seat_actions.come_back(**table.by("Cy"))
    assert [(next_hand(table)[1], "Cy" in table.dealt_in) for _ in range(3)] == [
        ("Ada", False),
        ("Ben", False),
        ("Cy", True),
    ]


@pytest.mark.parametrize(("seconds", "is_dealt_in"), [(60, True), (61, False)])
def test_nobody_waits_after_a_rebuy_within_a_minute(felt, seconds, is_dealt_in):
    table = felt("Ada", "Ben", "Cy", "Di")
    table.give(Cy=20)
    table.deal("As 7c 4d 5d Ah 2d 4c 5c 3c Kd 9h 4s 3d Jc 3h 8s", button="Ada")
    table.act("Di", "fold")
    table.act("Ada", "fold")
    table.call_down()
    assert table.stacks["Cy"] == 0
    busted_at = table.time.now
    table.deal()
    table.time.jump(seconds - (table.time.now - busted_at).total_seconds())
    seat_actions.add_chips(**table.by("Cy"), amount=500, bought_in=20)
    next_hand(table)
    assert ("Cy" in table.dealt_in) == is_dealt_in


def test_with_waiting_off_everybody_is_dealt_in_and_still_nobody_posts_twice(felt):
    table = spread(felt, "Ada", "Ben", "Cy", "Di")
    Host(**table.by("Ada")).require_waiting(False)
    table.fold_round()
    move(table, "Cy", 5)
    table.join("Eve", 3)
    assert next_hand(table) == ("Cy", "Di") and len(table.dealt_in) == 5


def test_waiting_cannot_be_turned_off_at_a_public_table(felt):
    with pytest.raises(Refused, match="At a public table everybody waits"):
        Host(**felt("Ada", is_private=False).by("Ada")).require_waiting(False)


class Referee:
    """Watches the hands go by, knowing only who sat where, who left and who was dealt in."""

    def __init__(self, size):
        self.size, self.chair, self.poster = size, None, None
        self.has_posted, self.owing, self.stayed = set(), set(), set()
        self.returns = 0

    def left(self, name):
        self.owing.add(name)
        self.stayed.discard(name)

    def dealt(self, chairs, dealt_in, small, big):
        assert big != self.poster, f"{big} posts the big blind twice running"
        passed = set()
        if self.poster:
            way = {name: (chair - self.chair - 1) % self.size for name, chair in chairs.items()}
            passed = {name for name in chairs if way[name] < way[big]}
        returning = self.owing & set(dealt_in)
        paid = {big} | ({small} & {self.poster})
        # Where fewer than three would be dealt in without them, the button is placed for those who return.
        is_placed = returning and len(self.stayed & set(dealt_in) - returning) < 3 and returning & paid
        assert is_placed or not passed & self.stayed & set(dealt_in), f"the big blind passes {passed}"
        # Two who are both needed to make three cannot both post it, and the other one still owes it.
        is_forced = len(returning) > 1 and len(dealt_in) <= 3 and returning & paid
        assert is_forced or not (returning & self.has_posted) - paid, f"a free hand among {returning}"
        self.returns += len(returning)
        self.owing = (self.owing - paid) | ((passed | {self.poster}) & chairs.keys() - set(dealt_in))
        self.has_posted.add(big)
        self.chair, self.poster, self.stayed = chairs[big], big, set(dealt_in)


def stir(table, name, generator, referee):
    seat, free = table.seat(name), table.live.free_positions
    if seat is None:
        table.join(name, generator.choice(free))
    elif seat.state == Seat.State.SITTING_OUT and generator.random() < 0.8:
        seat_actions.come_back(**table.by(name))
    elif (wish := generator.choice(["sit out", "sit out", "leave", "move", "move"])) == "sit out":
        seat_actions.sit_out(**table.by(name))
    else:
        seat_actions.leave(**table.by(name))
        referee.left(name)
        if wish == "move":
            table.join(name, generator.choice([seat.position, *free]))


@pytest.mark.once
@pytest.mark.parametrize("size", range(2, 10))
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.exhaustive(but=["0-2", "0-3", "0-4", "0-9"])
def test_whoever_sits_leaves_sits_out_or_changes_chairs_the_blinds_are_fair(felt, size, seed):
    generator, names, referee = Random(f"{size} {seed}"), NAMES[:size], Referee(size)
    table = felt(*names, size=size, buy_in=1000)
    for _ in range(30):
        while True:
            for name in generator.sample(names, generator.randint(0, 2)):
                stir(table, name, generator, referee)
            if sum(seat.state == Seat.State.PLAYING for seat in table.live.seats) >= 2:
                break
        is_first = not table.table.hand_number
        table.deal()
        if is_first:
            referee.owing -= set(table.dealt_in)
        referee.dealt({seat.name: seat.position for seat in table.live.seats}, table.dealt_in, *blinds(table))
        table.fold_round()
    assert referee.returns >= 3
