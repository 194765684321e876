"""Races of a rebuy, a knock-out, a deal and a cancellation. Each must end as if one had come after the other.

A test is run with each of its two runners just ahead, and with both let go together.
"""

from functools import partial
from threading import local

import pytest
from django.db import transaction

from accounts import clock
from accounts.clubs import closing, joining
from accounts.credits.ledger import Payment, house_wallet, pay, wallet_of
from accounts.plumbing.wake_ups import CLOCK_SLACK
from tables.play import timers
from tests.clubs.club import club_event, club_of, finished_night
from tests.support.overlap import overlap
from tests.support.racing import race
from tests.tournaments.event import director, gain, go_all_in, stack_deck, user
from tests.tournaments.money import assert_settled
from tournaments.clubs.seasons import lifecycle
from tournaments.models import Evening, KnockOut, Purchase, Result, Tournament
from tournaments.running import change, directing

pytestmark = pytest.mark.postgresql

THREE = ("P1", "P2", "P3")
BOUNTIES = {"entry": 141, "bounty": 41, "is_progressive": True}
REBUYS = BOUNTIES | {"rebuy_levels": 1, "rebuys": 2, "rebuy_price": 80}
ALL_PAID = BOUNTIES | {"shares": (5000, 3000, 2000)}
"""Of three players: prizes of 150, 90 and 60."""
JUST = 2 * CLOCK_SLACK

ORDERS = ("first", "second", "together")
in_every_order = pytest.mark.parametrize("order", ORDERS)
in_a_club_too = pytest.mark.parametrize("place", ["site", "club"])
_thread = local()


@pytest.fixture
def place():
    return "site"


@pytest.fixture
def club(committed_db, time):
    time.move_to(time.now)
    return club_of("Dee", *(f"P{number}" for number in range(1, 7)))


@pytest.fixture
def start(event, time, place, request):
    def started(players=3, **terms):
        if place == "site":
            return event(players=players, **terms).start()
        friday = club_event(request.getfixturevalue("club"), time, is_for_chips=False, **terms)
        for number in range(1, players + 1):
            friday.register(f"P{number}")
        return friday.start()

    return started


@pytest.fixture
def contest(order, time):
    """Runs two, and checks what `outcome()` then gives against what it should if the first or second got ahead."""

    def run(one, other, outcome, if_first, if_second=None):
        director()
        allowed = {"first": [if_first], "second": [if_second or if_first]}
        with clock.replaced_by(lambda: getattr(_thread, "now", time.now)):
            runners = (other, one) if order == "second" else (one, other)
            refusals = (race if order == "together" else overlap)(*runners)
        # A wake-up gives way to one that is waiting already, and leaves the rest to the sweep.
        for tournament in Tournament.objects.all():
            change.advance(tournament.pk)
        assert outcome() in allowed.get(order, [if_first, if_second])
        return [refusal for refusal in refusals if refusal]

    return run


def just_before(moment, runner):
    """It read the clock before that deadline, which has come for everybody else."""

    def run():
        _thread.now = moment - JUST
        runner()

    return run


def deadline(friday, moment):
    friday.time.move_to(moment)
    return partial(change.advance, friday.id)


def cancelling(friday):
    return partial(friday.direct, directing.cancel)


def gains(friday, names=THREE):
    """Of an event that is over, once they have been checked against its terms and its club's results."""
    row, gained = friday.row, {name: gain(name) for name in names}
    assert_settled(row, gained)
    if row.club_id and not row.club.deleted_at:
        assert Evening.objects.get(tournament=row).status == row.status
        results = Result.objects.filter(evening__tournament=row)
        recorded = {result.player.user.name: result.paid_out - result.paid_in for result in results}
        assert recorded == (gained if row.status == "finished" else {})
    return row.status, *gained.values()


def deciding(start, **terms):
    """P2 has lost everything to P1, and has 30 seconds."""
    friday = start(**REBUYS | terms)
    friday.showdown("P1", "P2")
    assert friday.entry("P2").is_deciding
    return friday


def fate(friday):
    """P2's: their state, their rebuys, the knock-outs, and the bounties that P1 has been paid."""
    entry = friday.entry("P2")
    return entry.state, entry.times_rebought, KnockOut.objects.count(), friday.entry("P1").bounties_won


REBOUGHT, KNOCKED_OUT = ("in", 1, 0, 0), ("out", 0, 1, 21)


def about_to_win(felt, winner, loser):
    """Two are all in. Gives what pays the hand out, which needs only the table's lock."""
    stack_deck(felt, winner, loser)
    while name := felt.to_act:
        go_all_in(felt, name) if name in (winner, loser) else felt.act(name, "fold")
    while True:
        felt.time.move_to(felt.table.due_at)
        with transaction.atomic():
            timers.wake(felt.id)
            if not felt.live.under_way:
                transaction.set_rollback(True)
                return partial(timers.wake, felt.id)


def agreed_but_for_p3(start, for_winner=0, **terms):
    """With stacks of 1,500, 900 and 600, whose worth by ICM is 116, 98 and 86."""
    friday = start(**ALL_PAID | terms)
    friday.rearrange(P1=1500, P2=900, P3=600, resume=False)
    friday.propose("P1", for_winner)
    friday.answer("P2")
    friday.direct(directing.resume)
    return friday


DEALT = ("finished", 16, -2, -14)
SHARED_BY_CHIPS = ("cancelled", 20, -4, -16)


class TestARebuy:
    @pytest.mark.exhaustive(but=["first"])
    @pytest.mark.parametrize("order", ["first", "together"])
    def test_two_taps(self, start, contest):
        friday = deciding(start)
        tap = partial(friday.rebuy, "P2", rebuys_shown=0)
        assert contest(tap, tap, lambda: (fate(friday), gain("P2")), (REBOUGHT, -221)) == []

    @pytest.mark.exhaustive(but=["second"])
    @in_every_order
    def test_against_its_deadline(self, start, contest):
        friday = deciding(start)
        ends = friday.entry("P2").decides_by
        rebuy = just_before(ends, partial(friday.rebuy, "P2"))
        contest(rebuy, deadline(friday, ends), partial(fate, friday), REBOUGHT, KNOCKED_OUT)

    @pytest.mark.exhaustive
    @in_every_order
    def test_against_saying_no_on_another_page(self, start, contest):
        friday = deciding(start)
        rebuy, no = partial(friday.rebuy, "P2"), partial(friday.stay_out, "P2")
        contest(rebuy, no, partial(fate, friday), REBOUGHT, KNOCKED_OUT)

    @pytest.mark.exhaustive
    @in_every_order
    def test_against_a_re_entry(self, start, contest):
        friday = deciding(start, late_levels=1, re_entries=1)
        rebuy, re_enter = partial(friday.rebuy, "P2", rebuys_shown=0), partial(friday.re_enter, "P2")
        # A fresh entry has the starting stack, and so may ask for a rebuy too.
        contest(rebuy, re_enter, lambda: fate(friday)[2:], (0, 0), (1, 21))

    @pytest.mark.exhaustive
    @in_every_order
    def test_against_the_close_of_rebuys(self, start, contest):
        friday = start(**REBUYS)
        ends, felt = friday.row.level_ends_at, friday.felts[0]

        def pool():
            friday.fold_round(felt)
            return friday.row.prizes, Purchase.objects.count()

        rebuy = just_before(ends, partial(friday.rebuy, felt.to_act))
        contest(rebuy, deadline(friday, ends), pool, ([380], 1), ([300], 0))

    @pytest.mark.exhaustive
    @in_every_order
    def test_the_add_on_twice_against_the_end_of_its_break(self, start, contest):
        friday = start(**REBUYS, add_on_chips=500, add_on_price=33)
        friday.direct(directing.change_level, level=2)
        friday.fold_round(friday.felts[0])
        ends = friday.row.hold_ends_at
        taps = just_before(ends, lambda: [friday.add_on("P2") for _ in range(2)])
        contest(
            taps,
            deadline(friday, ends),
            lambda: (friday.row.prizes, gain("P2")),
            ([333], -174),
            ([300], -141),
        )

    @pytest.mark.exhaustive
    @in_every_order
    def test_against_the_end_of_the_hand_that_takes_their_chips(self, start, contest):
        friday = start(**REBUYS)
        payout = about_to_win(friday.felts[0], "P1", "P2")
        contest(
            partial(friday.rebuy, "P2"), payout, lambda: (fate(friday), friday.stacks["P2"]), (REBOUGHT, 1000)
        )

    @pytest.mark.exhaustive
    @in_every_order
    def test_against_spending_the_credits_elsewhere(self, start, contest):
        friday = deciding(start)
        ends = {"source": wallet_of(user("P2").pk), "target": house_wallet()}
        spend = partial(pay, [Payment(key="spent", amount=10_000 - 141 - 79, reason="taken", **ends)])
        outcome = lambda: (Purchase.objects.count(), friday.stacks["P2"], 10_000 + gain("P2"))  # noqa: E731
        assert len(contest(partial(friday.rebuy, "P2"), spend, outcome, (1, 1000, 9779), (0, 0, 79))) == 1

    @pytest.mark.exhaustive
    @in_every_order
    def test_against_a_deal_that_its_deadline_would_allow(self, start, contest):
        friday = deciding(start, shares=(6500, 3500))
        friday.time.move_to(ends := friday.entry("P2").decides_by)
        rebuy, propose = just_before(ends, partial(friday.rebuy, "P2")), partial(friday.propose, "P1")
        outcome = lambda: (fate(friday), friday.row.prizes, friday.row.has_pending_deal)  # noqa: E731
        contest(rebuy, propose, outcome, (REBOUGHT, None, False), (KNOCKED_OUT, [195, 105], True))

    @pytest.mark.exhaustive(but=["club-first"])
    @in_every_order
    @in_a_club_too
    def test_against_a_cancellation(self, start, contest):
        friday = deciding(start)
        rebuy, outcome = partial(friday.rebuy, "P2"), partial(gains, friday)
        contest(rebuy, cancelling(friday), outcome, ("cancelled", 0, 0, 0), ("cancelled", 41, -41, 0))


class TestAKnockOut:
    @pytest.mark.exhaustive
    @pytest.mark.parametrize("order", ["first", "together"])
    @in_a_club_too
    def test_the_last_is_noticed_twice(self, start, contest):
        friday = start(players=2, **BOUNTIES)
        friday.showdown("P1", "P2", read=False)
        felt = friday.felts[0]
        friday.time.move_to(felt.table.due_at)

        def notice():
            timers.wake(felt.id)

        contest(notice, notice, partial(gains, friday, ("P1", "P2")), ("finished", 141, -141))

    @pytest.mark.exhaustive(but=["together"])
    @in_every_order
    def test_at_two_tables(self, start, contest):
        friday = start(players=6, **BOUNTIES)
        (winner, loser, _), (other_winner, other_loser, _) = (felt.dealt_in for felt in friday.felts)
        friday.showdown(winner, loser, read=False)
        friday.showdown(other_winner, other_loser, read=False)
        friday.time.move_to(max(felt.table.due_at for felt in friday.felts))

        def outcome():
            places = [friday.results[name][0] for name in (loser, other_loser)]
            return places, friday.bounties_won, sorted(friday.heads.values()), sum(friday.stacks.values())

        one, other = (partial(timers.wake, felt.id) for felt in friday.felts)
        contest(one, other, outcome, ([6, 5], {winner: 21, other_winner: 21}, [41, 41, 61, 61], 6000))

    @pytest.mark.exhaustive
    @in_every_order
    def test_against_a_proposal(self, start, contest):
        friday = start(**ALL_PAID)
        payout = about_to_win(friday.felts[0], "P1", "P2")

        def outcome():
            return fate(friday), friday.deal.state, sum(share.amount for share in friday.deal.shares.all())

        without_p2, void = (KNOCKED_OUT, "proposed", 240), (KNOCKED_OUT, "void", 300)
        # Until the payout commits, the proposal cannot know of it, and does not wait for it.
        contest(payout, partial(friday.propose, "P3"), lambda: outcome() in (without_p2, void), True)

    @pytest.mark.exhaustive(but=["site-first"])
    @in_every_order
    @in_a_club_too
    def test_against_a_cancellation(self, start, contest):
        friday = start(**BOUNTIES)
        payout, outcome = about_to_win(friday.felts[0], "P1", "P2"), partial(gains, friday)
        contest(payout, cancelling(friday), outcome, ("cancelled", 41, -41, 0), ("cancelled", 0, 0, 0))


class TestADeal:
    @pytest.mark.exhaustive
    @in_every_order
    def test_two_proposals(self, start, contest):
        friday = start(**ALL_PAID)
        one, other = partial(friday.propose, "P1"), partial(friday.propose, "P2", 30)
        outcome = lambda: [(deal.proposer.name, deal.for_winner) for deal in friday.row.deals.all()]  # noqa: E731
        assert contest(one, other, outcome, [("P1", 0)], [("P2", 30)]) == [
            "A deal has been proposed already."
        ]

    @pytest.mark.exhaustive
    @pytest.mark.parametrize("order", ["first", "together"])
    @in_a_club_too
    def test_the_last_acceptance_twice(self, start, contest):
        friday = agreed_but_for_p3(start)
        accept = partial(friday.answer, "P3")
        assert contest(accept, accept, partial(gains, friday), DEALT) == []

    @pytest.mark.exhaustive(but=["first"])
    @in_every_order
    def test_the_last_acceptance_against_the_time_out(self, start, contest):
        friday = agreed_but_for_p3(start, for_winner=30)
        ends = friday.row.deal_ends_at
        accept = just_before(ends, partial(friday.answer, "P3"))
        outcome = lambda: (friday.deal.state, *(gain(name) + 141 for name in THREE))  # noqa: E731
        contest(accept, deadline(friday, ends), outcome, ("agreed", 101, 89, 80), ("expired", 0, 0, 0))

    @pytest.mark.exhaustive
    @in_every_order
    def test_the_last_acceptance_against_a_change_of_mind(self, start, contest):
        friday = agreed_but_for_p3(start)
        accept, decline = partial(friday.answer, "P3"), partial(friday.answer, "P2", accepts=False)
        outcome = lambda: (friday.deal.state, gain("P2"))  # noqa: E731
        assert len(contest(accept, decline, outcome, ("agreed", -2), ("declined", -141))) == 1

    @pytest.mark.exhaustive
    @in_every_order
    def test_the_last_acceptance_against_a_removal(self, start, contest):
        friday = agreed_but_for_p3(start)
        remove = partial(friday.direct, directing.remove_player, entry_id=friday.entry("P2").pk)
        outcome = lambda: (friday.deal.state, friday.results["P2"])  # noqa: E731
        contest(partial(friday.answer, "P3"), remove, outcome, ("agreed", (2, 98)), ("void", (3, 60)))

    @pytest.mark.exhaustive(but=["club-together"])
    @in_every_order
    @in_a_club_too
    def test_the_last_acceptance_against_a_cancellation(self, start, contest):
        friday = agreed_but_for_p3(start)
        accept, outcome = partial(friday.answer, "P3"), partial(gains, friday)
        assert len(contest(accept, cancelling(friday), outcome, DEALT, SHARED_BY_CHIPS)) == 1

    @pytest.mark.exhaustive
    @in_every_order
    def test_one_with_a_winners_part_against_a_cancellation(self, start, contest):
        friday = agreed_but_for_p3(start, for_winner=30)
        accept, outcome = partial(friday.answer, "P3"), partial(gains, friday)
        contest(accept, cancelling(friday), outcome, ("cancelled", 16, -2, -14), SHARED_BY_CHIPS)


@pytest.mark.exhaustive
@pytest.mark.parametrize("order", ["first", "together"])
@in_a_club_too
def test_two_cancellations(start, contest):
    friday = agreed_but_for_p3(start)
    refusals = contest(cancelling(friday), cancelling(friday), partial(gains, friday), SHARED_BY_CHIPS)
    assert refusals == ["The tournament is over."]


@pytest.mark.exhaustive
@in_every_order
@pytest.mark.parametrize("place", ["club"])
class TestTheEndOfAClubsEvent:
    def test_against_the_end_of_another_with_the_same_players(self, start, contest):
        events = [start(**ALL_PAID) for _ in range(2)]
        for friday, proposer in zip(events, ("P1", "P2"), strict=True):
            friday.rest()
            friday.propose(proposer, P1=130, P2=100, P3=70)
            friday.answer("P1", "P2")
        one, other = (partial(friday.answer, "P3") for friday in events)
        outcome = lambda: (Result.objects.count(), *map(gain, THREE))  # noqa: E731
        assert contest(one, other, outcome, (6, 60, 0, -60)) == []

    def test_against_closing_its_season(self, start, contest, club):
        finished_night(club, "P5", "P6", days_ago=3)
        season = lifecycle.start_season(
            club_id=club.pk, by=user("Dee"), terms=lifecycle.suggested_terms(club)
        )
        friday = agreed_but_for_p3(start)
        close = partial(lifecycle.close_season, club_id=club.pk, by=user("Dee"), season_id=season.pk)

        def outcome():
            season.refresh_from_db()
            return gains(friday), [champion.user.name for champion in season.champions.all()]

        contest(partial(friday.answer, "P3"), close, outcome, (DEALT, ["P1"]), (DEALT, []))

    def test_against_a_player_leaving_the_club(self, start, contest, club):
        friday = agreed_but_for_p3(start)
        leave = partial(joining.leave, club_id=club.pk, user=user("P2"))
        contest(partial(friday.answer, "P3"), leave, partial(gains, friday), DEALT)

    def test_against_deleting_the_club(self, start, contest, club):
        friday = agreed_but_for_p3(start)
        delete = partial(closing.delete, club_id=club.pk)
        # Its games are cancelled only once the deletion has committed, so the deal may win even from behind.
        outcome = lambda: (gains(friday) in (DEALT, SHARED_BY_CHIPS), Evening.objects.count())  # noqa: E731
        contest(partial(friday.answer, "P3"), delete, outcome, (True, 0))
