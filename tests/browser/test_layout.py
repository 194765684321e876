"""Every game at its most seats, at every size, with long names and numbers."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from accounts import clock
from engine.games import Game, community_streets, stud_streets
from engine.hand import Phase
from tables import catalogue
from tables.house_rules import HouseRules, Straddler
from tables.models import Table
from tables.play import dealers_choice, seat_actions
from tables.play.change import changing
from tables.play.stakes import NOT_SHOWN
from tests.browser.accessibility import barriers
from tests.browser.layout import SIZES, TIGHTEST, faults_at_every_size
from tests.browser.playing import PHONE, catch_up
from tests.support.vocabulary import Felt, known

LONG_NAMES = ["Maria Papadopoulou J", "Αλεξάνδρα Παπαδάκη", "W" * 20, "Κωνσταντινοπούλουσσα"]
NAMES = ["Ada", "Juniper", "Noor", "Wilhelmina", *LONG_NAMES, "Yuki", "Christopher"]
TITLE = "The long-running Friday evening game"
# The list lies over the empty felt, and scrolls.
CHOICE_FAULTS = """() => {
  const box = document.querySelector(".choice").getBoundingClientRect();
  const bar = document.querySelector(".bar").getBoundingClientRect();
  const unfit = [...document.querySelectorAll(".choice button")]
    .filter((it) => it.scrollHeight > it.clientHeight + 1 || it.offsetHeight < 44);
  const isOnScreen = box.left >= 0 && box.top >= bar.bottom && box.right <= innerWidth && box.bottom <= innerHeight;
  return [...unfit.map((it) => `${it.textContent} does not fit`), ...(isOnScreen ? [] : ["The list is off screen"])];
}"""

pytestmark = pytest.mark.once


@pytest.fixture
def page(slow_site, visit, settings):
    settings.STARTING_CREDITS = 10_000_000
    return visit("/healthz", user=known("Ada"), size=PHONE)


def on_the_last_street(game, seats, cards="", *, boards=0, table_size=None):
    """At a larger table one player is all in, so that there is a side pot."""
    names = NAMES[: table_size or seats]
    terms = {"min_bet": 10_000, "buy_in": 200_000, "turn_seconds": 300, "title": TITLE}
    felt = Felt.opened(
        *names,
        game=game,
        size=len(names),
        rules=HouseRules(bomb_ante=10_000 * bool(boards), bomb_boards=boards or 1),
        **terms,
    )
    if boards or table_size:
        # In a mix, the strip that names the game takes two lines.
        felt.set_games(game, "pot-limit-omaha-hi-lo", order="rotation")
        for name in names[1:]:
            seat_actions.accept_stakes(**felt.by(name), shown=NOT_SHOWN)
    if boards:
        felt.host("bomb_pot")
    if seats > 3:
        felt.give(**{"Noor" if table_size else names[-1]: 1_500 if felt.table.game.has_bring_in else 7_500})
    # Those whom a small game leaves out sit after the big blind, or before the button.
    is_stud = not felt.table.game.has_blinds
    felt.deal(cards, button="Ada" if table_size and is_stud else "Juniper")
    while felt.hand.street < len(felt.hand.game.streets) - 1:
        felt.check_or_call()
    return felt


def bet_round_to_ada(felt):
    while felt.to_act != "Ada":
        felt.check_or_call()
    for name, amount in (("Ada", 10_000), ("Juniper", 22_500)):
        least, most = felt.view(name).legal.raise_to
        felt.act(name, "raise", least if least == most else amount)
    while felt.to_act != "Ada":
        felt.check_or_call()


def faults_of(page, view, game, seats, sizes=SIZES, **house):
    felt = on_the_last_street(game, seats, **house)
    bet_round_to_ada(felt)
    page.goto(felt.table.get_absolute_url())
    expect(page.locator(".connected .controls")).to_be_visible()
    expect(page.locator(".wager")).to_have_count(seats - (seats > 3))
    faults = faults_at_every_size(page, f"{view}-{seats}-betting", sizes=sizes)
    felt.call_down()
    catch_up(page)
    expect(page.locator(".showing").nth(seats - 1)).to_be_attached()
    return faults + faults_at_every_size(page, f"{view}-{seats}-showdown", sizes=sizes)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "keys", [slice(0, 6), slice(6, 12), slice(12, None)], ids=["first", "middle", "last"]
)
def test_every_game_fits_at_its_most_seats(page, keys):
    games = list(catalogue.on_offer().items())[keys]
    faults = [fault for key, game in games for fault in faults_of(page, key, key, game.seats)]
    assert not faults, "\n".join(faults)


@pytest.mark.exhaustive
def test_two_boards_fit_at_the_most_seats_that_the_deck_allows(page):
    tables = (
        ("holdem", 9),
        ("holdem", 6),
        ("omaha-hi-lo", 9),
        ("omaha-hi-lo", 8),
        ("big-o", 7),
        ("omaha", 3),
    )
    faults = [fault for key, seats in tables for fault in faults_of(page, f"two-{key}", key, seats, boards=2)]
    assert not faults, "\n".join(faults)


@pytest.mark.exhaustive
def test_a_small_game_fits_at_a_table_that_has_more_chairs(page):
    tables = [(key, size) for key in ("razz", "2-7-single-draw") for size in (8, 9, 10)]
    tables += [("follow-the-queen", 9), ("follow-the-queen", 10), ("big-o", 9), ("big-o", 10)]
    faults = [
        fault
        for key, size in tables
        for fault in faults_of(page, f"{key}-of-{size}", key, catalogue.STANDARD[key].seats, table_size=size)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.exhaustive
def test_each_new_decision_fits(page):
    def faults_at(felt, view, shows):
        page.goto(felt.table.get_absolute_url())
        expect(page.locator(f".connected {shows}")).to_be_visible()
        return faults_at_every_size(page, view) + barriers(page, view)

    rules = HouseRules(straddler=Straddler.BUTTON, runs_twice=True, hunts_rabbit=True)
    terms = {"min_bet": 10_000, "buy_in": 200_000, "turn_seconds": 300, "is_for_chips": True, "rules": rules}
    draw, stud, vote, late, choice = (
        Felt.opened(*NAMES[:seats], game=game, **terms)
        for game, seats in (
            ("2-7-single-draw", 6),
            ("stud-hi-lo", 7),
            ("omaha", 6),
            ("big-o", 8),
            ("holdem", 9),
        )
    )
    draw.deal(button="Ada")
    while (draw.to_act, draw.hand.phase) != ("Ada", Phase.DRAW):
        draw.check_or_call()
    faults = faults_at(draw, "discarding", ".draw")
    stud.deal("3c3d3h3s4c4d4h 5c5d5h5s6c6d6h KcKdKhKsQcQd2c", button="Ada")
    faults += faults_at(stud, "bring-in", "[value=bring_in]")
    late.deal(button="Ada")
    late.fold_round()
    faults += faults_at(late, "after-the-hand", ".late")
    late.act("Ada", "rabbit")
    for name in NAMES[1:8]:
        late.act(name, "show")
    faults += faults_at(late, "rabbit", ".late")
    vote.deal()
    while not vote.hand.voters:
        raise_to = vote.view(vote.to_act).legal.raise_to
        vote.act(vote.to_act, "raise", raise_to[1]) if raise_to else vote.check_or_call()
    choice.set_games(*catalogue.on_offer(), order="choice")
    with changing(choice.id) as live:
        dealers_choice.ask(live)
    Table.objects.filter(pk__in=[vote.id, choice.id]).update(due_at=clock.now() + timedelta(hours=1))
    faults += faults_at(vote, "vote", ".vote")
    page.goto(choice.table.get_absolute_url())
    expect(page.locator(".connected .choice")).to_be_visible()
    faults += faults_at_every_size(page, "choosing", CHOICE_FAULTS) + barriers(page, "choosing")
    assert not faults, "\n".join(faults)


@pytest.mark.exhaustive
def test_smaller_tables_and_the_largest_flavours_fit(page):
    tables = [("omaha", "omaha", seats) for seats in range(3, 9)]
    tables += [("seven-card-stud", "seven-card-stud", seats) for seats in (2, 5, 6)]
    for view, streets, seats in (
        ("five-private", community_streets(5, [3, 1, 1]), 8),
        ("nine-private", community_streets(9, [7]), 4),
        ("nine-stud", stud_streets("dduuuuuud", [3, 9]), 5),
    ):
        tables.append((view, Game("XFL", "Της κουζίνας", streets, seats=seats, ante=1), seats))
    faults = [fault for table in tables for fault in faults_of(page, *table, TIGHTEST)]
    # A tall phone draws these larger.
    for game, seats in (("naiko", 4), ("omaha", 6), ("follow-the-queen", 6)):
        faults += faults_of(page, game, game, seats, {name: SIZES[name] for name in ("small-phone", "phone")})
    assert not faults, "\n".join(faults)


@pytest.mark.exhaustive
def test_the_extra_card_and_who_opens_fit_beside_a_full_table_of_up_cards(page):
    others = [rank + suit for rank in "23456789TJK" for suit in "cdhs"]
    felt = on_the_last_street("follow-the-queen", 8, "".join([*others[:39], "Qs", "Ah"]))
    page.goto(felt.table.get_absolute_url())
    expect(page.locator("#board")).to_contain_text("Wild: A and Q")
    expect(page.locator(".extra").get_by_role("img", name="ace of hearts, wild")).to_be_visible()
    expect(page.locator(".connected .caption")).to_contain_text("opens")
    faults = faults_at_every_size(page, "extra-card-opening")
    bet_round_to_ada(felt)
    catch_up(page)
    faults += faults_at_every_size(page, "extra-card-betting")
    assert not faults, "\n".join(faults)


@pytest.mark.exhaustive
def test_a_long_result_opens_whole_and_nine_chances_fit(page):
    felt = on_the_last_street("omaha-hi-lo", 9, boards=2)
    felt.call_down()
    page.goto(felt.table.get_absolute_url())
    expect(page.locator(".connected #result.short")).to_be_visible()
    showings = page.locator(".showing:visible")
    assert showings.count() < 9
    page.locator("#result .more").click()
    expect(showings).to_have_count(page.locator(".showing").count())
    expect(page.locator(".showing.winner .card").first).to_be_visible()
    page.locator("#result .more[aria-expanded=true]").click()
    expect(page.locator("#result.short")).to_be_visible()

    felt = Felt.opened(*NAMES[:9], size=9, turn_seconds=300)
    felt.give(Noor=300, Yuki=700)
    felt.deal(button="Ada")
    while name := felt.to_act:
        raise_to = felt.view(name).legal.raise_to
        felt.act(name, "raise", raise_to[1]) if raise_to else felt.check_or_call()
    page.goto(felt.table.get_absolute_url())
    expect(page.locator(".connected .chance")).to_have_count(9)
    faults = faults_at_every_size(page, "chances") + barriers(page, "chances")
    assert not faults, "\n".join(faults)


def test_bets_and_the_pot_are_stacks_by_denomination_and_a_tap_anywhere_on_a_plate_is_its_players(page):
    felt = Felt.opened("Ada", "Ben", min_bet=50, turn_seconds=300)
    felt.deal(button="Ben")
    felt.act("Ben", "raise", 1630)
    page.goto(felt.table.get_absolute_url())

    def stacks(selector):
        drawn = page.locator(f".connected {selector} chip-pile [data-value]")
        expect(drawn.first).to_be_attached()
        return dict(drawn.evaluate_all("all => all.map(({ dataset }) => [+dataset.value, +dataset.count])"))

    assert stacks("#chair-0") == {25: 2}
    assert stacks("#chair-1") == {1000: 1, 500: 1, 100: 1}
    assert stacks("#pots") == {1000: 1, 500: 1, 100: 1, 25: 3, 5: 1}
    expect(page.get_by_role("button", name="About Ben")).to_have_attribute(
        "data-seat", str(felt.seat("Ben").pk)
    )
    box = page.locator("#chair-1 .avatar").bounding_box()
    assert page.evaluate(
        "([x, y]) => document.elementFromPoint(x, y).matches('.who')", [box["x"] + 9, box["y"] + 9]
    )
