"""The director removes a player."""

import pytest

from accounts.refusal import Refused
from tables.models import StoredHand, Table
from tests.support.vocabulary import client_of
from tests.tournaments.event import director, gain, go_all_in, stack_deck, user
from tournaments.running import directing


def remove(event, name, **how):
    event.direct(directing.remove_player, entry_id=event.entry(name).pk, **how)


def all_in(event, *best_first):
    """Up to the turning of the cards. The others fold."""
    felt = event.felt_of(best_first[0])
    stack_deck(felt, *best_first)
    while name := felt.to_act:
        go_all_in(felt, name) if name in best_first else felt.act(name, "fold")
    return felt


def run_out(felt):
    felt.call_down()
    felt.fire()


def test_a_hand_that_ends_the_event_stands_although_its_winner_was_removed(event):
    friday = event(players=3).start()
    felt = all_in(friday, "P1", "P2", "P3")
    remove(friday, "P1")
    assert set(friday.results.values()) == {(None, None)}
    run_out(felt)
    assert friday.results == {"P1": (1, 300), "P2": (2, 0), "P3": (2, 0)}


def test_those_whom_the_hand_puts_out_place_below_the_removed_player(event):
    friday = event(players=4, table_size=4, shares=(5000, 3000, 2000)).start()
    felt = all_in(friday, "P1", "P2")
    remove(friday, "P1")
    run_out(felt)
    assert (friday.results["P2"], friday.results["P1"]) == ((4, 0), (3, 80))
    assert friday.entry("P1").seat.stack == 4000 - sum(felt.stacks.values()) >= 2000
    assert set(felt.dealt_in) == {"P3", "P4"}


@pytest.mark.exhaustive
def test_a_removed_player_who_loses_every_chip_is_placed_by_the_hand(event):
    friday = event(players=3, shares=(5000, 3000, 2000)).start()
    friday.rearrange(P1=1500, P2=600, P3=900)
    felt = all_in(friday, "P1", "P2", "P3")
    remove(friday, "P3")
    run_out(felt)
    assert friday.results == {"P1": (1, 150), "P2": (3, 60), "P3": (2, 90)}


@pytest.mark.exhaustive
def test_heads_up_the_event_waits_for_the_removed_players_all_in(event):
    friday = event(players=2).start()
    felt = all_in(friday, "P1", "P2")
    remove(friday, "P1")
    with pytest.raises(Refused, match="removed already"):
        remove(friday, "P1")
    with pytest.raises(Refused, match="last one left"):
        remove(friday, "P2")
    run_out(felt)
    assert (gain("P1"), gain("P2")) == (100, -100)


@pytest.mark.exhaustive
def test_two_who_are_removed_in_one_hand_place_by_their_chips_after_it(event):
    friday = event(players=3, shares=(5000, 3000, 2000)).start()
    friday.rearrange(P1=1500, P2=1000, P3=500)
    felt = all_in(friday, "P2", "P1", "P3")
    remove(friday, "P2"), remove(friday, "P1")
    run_out(felt)
    assert friday.results == {"P1": (2, 90), "P2": (1, 150), "P3": (3, 60)}


@pytest.mark.parametrize(
    "first",
    [
        "nothing",
        *(pytest.param(it, marks=pytest.mark.exhaustive) for it in ("removal", "error", "removal and error")),
    ],
)
def test_voiding_the_hand_restores_its_stacks_and_places_the_player_at_once(event, first):
    friday = event(players=3).start()
    felt = all_in(friday, "P1", "P2", "P3")
    if "removal" in first:
        remove(friday, "P1")
    if "error" in first:
        Table.objects.update(status="faulty")
        with pytest.raises(Refused, match="Resume it first, or void the hand"):
            remove(friday, "P2")
    remove(friday, "P1", void_hand=True)
    assert (friday.results["P1"], friday.entry("P1").seat.stack) == ((3, 0), 1000)
    assert felt.stacks == {"P2": 1000, "P3": 1000} and not StoredHand.objects.exists()
    assert set(felt.dealt_in) == {"P2", "P3"} and "hand is void" in friday.log[-1]


@pytest.mark.exhaustive
def test_cancelling_voids_the_removed_players_hand_and_then_places_them(event):
    friday = event(players=3, shares=(5000, 3000, 2000)).start()
    all_in(friday, "P1", "P2", "P3")
    remove(friday, "P1")
    friday.direct(directing.cancel)
    assert friday.results == {"P1": (3, 60), "P2": (1, 120), "P3": (1, 120)}


@pytest.mark.parametrize("has_started", [False, True])
def test_the_removed_player_alone_is_told_why_on_every_page(event, has_started):
    friday = event(players=3)
    if has_started:
        friday.start()
    url = friday.row.get_absolute_url()
    fields = {"entry_id": friday.entry("P1").pk, "reason": "Soft <play>"}
    client_of(director()).post(f"{url}console/remove/", fields)
    removed = client_of(user("P1"))
    assert "The director removed you from Friday. Their reason: “Soft &lt;play&gt;”" in removed.get("/").text
    assert "Soft &lt;play&gt;" in removed.get(url).text and "Soft" not in client_of(user("P2")).get(url).text
    assert "You have a seat" not in removed.get("/").text


def test_with_no_credits_at_stake_a_director_who_plays_can_remove_void_and_cancel(event):
    friday = event(players=3, by=user("P1"), is_private=True, entry=0).start()
    remove(friday, "P2", by=user("P1"), void_hand=True)
    friday.direct(directing.cancel, by=user("P1"))
    assert friday.row.status == "cancelled"


@pytest.mark.exhaustive
def test_a_guarantee_puts_credits_at_stake(event):
    friday = event(players=2, entry=0, guarantee=500)
    friday.register("Dee")
    with pytest.raises(Refused, match="You are playing"):
        remove(friday.start(), "P1", void_hand=True)
