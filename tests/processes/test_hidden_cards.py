"""Every byte sent to each player and to a spectator, held against what they could know at that moment."""

import html
import re
from random import Random
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from django.utils.html import strip_tags

from engine.cards import DECK, spell_cards
from engine.commentary import commentary, printed
from engine.dealing import start
from engine.events import PowerUsed, Ranked
from engine.notation import stored
from engine.step import step
from engine.view import view
from tables import catalogue
from tables.models import Table
from tests.engine.flavours import random_flavour
from tests.engine.knowledge import may_know, without_stand_ins
from tests.support.programs import eventually
from tests.support.vocabulary import Felt, client_of, person
from tests.support.wire import Wire

HANDS = 4
NAIKO_HANDS = 14
POWERS = {"peek", "swap", "anchor"}


def cards_in(text):
    text = without_stand_ins(text)
    opened = re.findall(r'"[a-z]+\d*\.\d+ (\w\w) ', text)
    return {card for card in DECK if card.name in text or printed([card]) in text or str(card) in opened}


def leaks(table, user, messages):
    """Each message is placed in its hand by the log lines that have arrived with it or before it."""
    hands = {row.number: moments(row, user) for row in table.hands.all()}
    number, lines, told, moment = None, [], 0, [((), set())]
    for message in messages:
        for line in map(html.unescape, map(strip_tags, re.findall("<li[^>]*>(.*?)</li>", message))):
            if heading := re.fullmatch(r"Hand (\d+)", line):
                if (number := int(heading[1])) not in hands:
                    return
                deck, moment = hands[number]
                lines, told = moment[-1][0], 0
            elif lines[told : told + 1] == [line]:
                told += 1
        known = set().union(*(cards for so_far, cards in moment if len(so_far) <= told))
        yield from ((number, card, message) for card in cards_in(message) - known)
        if number and any(spell_cards(deck[at : at + 3]) in message for at in range(50)):
            yield number, "the deck", message


def moments(row, user):
    players = list(row.players.order_by("index"))
    seat = next((player.index for player in players if user and player.user_id == user.pk), None)
    names, record = [player.seat.name for player in players], stored.load(row.record)
    hand, result = start(record.opening, record.deck), []
    for action in record.actions:
        hand = step(hand, action)
        result.append(([line.text for line in commentary(view(hand, None), names)], may_know(hand, seat)))
    return record.deck, result


def respond(wire, generator, answered):
    if not (decision := wire.decision) or answered.get(wire) == decision:
        return
    answered[wire] = decision
    powers = re.findall('name="do" value="(peek|swap|anchor)"', wire.powers)
    # A winner's cards stay hidden here, which is the case that matters.
    if not (words := re.findall(r'name="do" value="(?!show)(\w+)"', wire.controls)):
        return
    word = generator.choices(words, [1 if word in ("fold", "raise") else 6 for word in words])[0]
    wire.send(
        powers[-1] if powers else word,
        decision=decision,
        amount="".join(re.findall('name="amount" value="(.*?)"', wire.controls)),
        cards="".join(re.findall(r'name="cards_[24]" value="(\w\w)"', wire.controls)),
        card=generator.randrange(2),
        target="".join(re.findall(r'name="target" value="(\d)"', wire.powers)[:1]),
    )


def events_at(felt):
    return [event for row in felt.table.hands.all() for event in stored.load(row.record).replay().events]


def powers_used(felt):
    return {event.power.value for event in events_at(felt) if isinstance(event, PowerUsed)}


def play(wires, until):
    generator, answered = Random(5), {}

    def is_done():
        for wire in wires:
            respond(wire, generator, answered)
        return until()

    eventually(is_done, 200)


@pytest.mark.once
def test_nobody_is_sent_a_card_that_they_may_not_see_in_any_game(site):
    site.serve(FIFTHSTREET_PACE=0.02)
    games = [*catalogue.on_offer(), *(random_flavour(Random(seed)) for seed in range(4))]
    felts = {}
    for count, game in enumerate(games):
        players = 3 if isinstance(game, str) else min(3, game.seats)
        felt = Felt.opened(
            *(f"P{count}-{seat}" for seat in range(players)), game=game, min_bet=2, turn_seconds=300
        )
        viewers = [*(seat.user for seat in felt.live.people), None]
        felts[felt] = [Wire(site.url, felt.table, user) for user in viewers]
    wanted = {felt.id: NAIKO_HANDS if felt.table.game.has_powers else HANDS for felt in felts}
    naiko, playing = next(felt for felt in felts if felt.table.game.has_powers), []
    is_power_missing = True

    def have_all_played():
        """Each table is left alone once it has had its hands. Which powers are offered is down to chance."""
        nonlocal is_power_missing
        dealt = dict(Table.objects.values_list("pk", "hand_number"))
        if is_power_missing and dealt[naiko.id] > wanted[naiko.id]:
            is_power_missing = not powers_used(naiko) >= POWERS
            wanted[naiko.id] += HANDS * is_power_missing
        playing[:] = [wire for felt in felts if dealt[felt.id] <= wanted[felt.id] for wire in felts[felt]]
        return not playing

    play(playing, have_all_played)

    for felt, wires in felts.items():
        for wire in wires:
            assert list(leaks(felt.table, wire.user, wire.received)) == []
        assert '"p1.1 ' in "".join(text for wire in wires for text in wire.received)
        assert cards_in("".join(wires[0].received)) - cards_in(wires[-1].received[0])
    assert any(isinstance(event, Ranked) for felt in felts for event in events_at(felt))
    assert powers_used(naiko) >= POWERS


def test_a_seat_changes_owner_while_the_old_socket_stays_open(site):
    site.serve(FIFTHSTREET_PACE=0.02)
    felt, eve = Felt.opened("Ada", "Ben", "Cy", size=3, min_bet=2, turn_seconds=300), person("Eve")
    ada, path = felt.seat("Ada"), felt.table.get_absolute_url()
    wires = [
        Wire(site.url, felt.table, user) for user in (*(seat.user for seat in felt.live.people), eve, None)
    ]
    play(wires, lambda: felt.table.hand_number > 1)
    client_of(ada.user).post(f"{path}leave/")
    play(wires, lambda: not felt.seat("Ada"))
    client_of(eve).post(path, {"position": ada.position})
    play(wires, lambda: eve.hands.count() >= 2 and felt.live.under_way)

    pages = {wire: page(site.url + path, wire) for wire in wires}
    number = felt.table.hand_number
    play(wires, lambda: felt.table.hand_number > number)
    for wire in wires:
        assert list(leaks(felt.table, wire.user, wire.received)) == []
        assert list(leaks(felt.table, wire.user, [pages[wire]])) == []
    with pytest.raises(AssertionError):
        assert list(leaks(felt.table, ada.user, wires[3].received)) == [], (
            "Eve's own bytes would be a leak to Ada."
        )


def page(url, wire):
    """Without the ranking chart and the rules, whose cards are examples."""
    text = build_opener(ProxyHandler({})).open(Request(url, headers=wire.cookie)).read().decode()
    return re.sub('<dialog id="(chart|rules)".*?</dialog>', "", text, flags=re.S)
