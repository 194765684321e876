"""Our exports as PokerKit reads them."""

import re

from pokerkit import HandHistory
from pokerkit.notation import PokerStarsParser

from engine.events import Won

_NEXT_ROUND = r"\*\*\* (?:FIRST )?(?:FLOP|TURN|RIVER|[456]th STREET)|: discards|: stands pat"
_WAGER = r"^(.+): (posts [a-z ]+|brings in for|calls|bets|raises \d+ to) (\d+)( and is all-in)?$"


class WiderParser(PokerStarsParser):
    """PokerKit's parser knows neither Omaha's name nor the ante's line. The rest of it is unchanged."""

    VARIANT = re.compile(" (?P<variant>Hold'em No Limit|Omaha Pot Limit) ")
    VARIANTS = {"Hold'em No Limit": "NT", "Omaha Pot Limit": "PO"}
    ANTE_POSTING = re.compile(r"(?P<player>.+): posts the ante (?P<ante>\d+)")


def final_stacks(history):
    *_, state = history
    assert not state.status
    return state.stacks


def pokerstars_results(text):
    """Each hand's final stacks by name, as PokerKit plays it out."""
    is_wide = "Omaha" in text or "posts the ante" in text
    histories = (WiderParser() if is_wide else HandHistory.from_pokerstars)(text, error_status=True)
    return [dict(zip(history.players, final_stacks(history), strict=True)) for history in histories]


def stacks_by_the_text(text):
    """As a tracker reckons them: from the amounts written, without playing. PokerKit ignores those lines."""
    stacks = {name: int(chips) for name, chips in re.findall(r"^Seat \d+: (.+) \((\d+) in chips", text, re.M)}
    for street in re.split(_NEXT_ROUND, text):
        bets = dict.fromkeys(stacks, 0)
        for name, verb, chips, all_in in re.findall(_WAGER, street, re.M):
            added = int(chips) - (bets[name] if verb.startswith("raises") else 0)
            stacks[name] -= added
            bets[name] += 0 if verb.endswith("ante") else added
            assert bool(all_in) == (not stacks[name]), text
    for chips, name in re.findall(r"^Uncalled bet \((\d+)\) returned to (.+)", text, re.M):
        stacks[name] += int(chips)
    for name, chips in re.findall(r"^(.+) collected (\d+) from", text, re.M):
        stacks[name] += int(chips)
    return stacks


def odd_chips(hand):
    """The most by which PokerKit's way of sharing a pot can differ from ours."""
    wins = [event.pot for event in hand.events if isinstance(event, Won)]
    return len(wins) - len(set(wins))
