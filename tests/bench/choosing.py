"""What a benchmark's player does with the controls that they are shown."""

import re
from dataclasses import dataclass

WORD = re.compile(r'<button [^>]*name="do" value="(\w+)"')
SLIDER = re.compile(r'type="range" min="(\d+)" max="(\d+)"')
WEIGHTS = {"fold": 42, "call": 46, "bring_in": 46, "check": 75, "raise": 14}
PARTS_OF_THE_POT = (0.33, 0.5, 0.5, 0.67, 0.75, 1)
POWER_SHARE = 0.2


@dataclass(frozen=True)
class Habits:
    varies_raises: bool = False
    """Otherwise every raise is the least."""
    all_in_share: float = 0
    """Of raises."""
    large_call_weight: int = WEIGHTS["call"]
    """For a call of `large_call` chips or more."""
    large_call: int = 400
    straddles: bool = False


PLAIN = Habits()


def value_of(name, html):
    return found[1] if (found := re.search(f'name="{name}" value="(.*?)"', html)) else ""


def is_turn(controls):
    """Whether these controls wait for a move in the hand, or for the choice of a game."""
    return 'class="controls' in controls[: controls.find(">")] and 'name="decision"' in controls


def is_bet(controls):
    return 'value="fold"' in controls or 'value="bring_in"' in controls


def choose(controls, powers, habits, random):
    """The fields that the player's page would send."""
    fields, words = {"decision": value_of("decision", controls)}, WORD.findall(controls)
    if games := re.findall('name="game" value="(.*?)"', controls):
        return fields | {"do": "choose_game", "game": random.choice(games)}
    if "discard" in words:
        cards, most = re.findall(r'name="(cards_\d)" value="(\w+)"', controls), _number("most", controls)
        return fields | {"do": "discard"} | dict(random.sample(cards, random.randint(0, min(3, most))))
    if "run_twice" in words:
        # One refusal ends the vote, and the others' votes would then be refused.
        return fields | {"do": "run_twice"}
    if "shield" in words:
        return fields | {"do": random.choice(words)}
    usable = value_of("decision", powers) == fields["decision"] and _usable_powers(powers)
    if usable and random.random() < POWER_SHARE:
        return fields | random.choice(usable)
    return fields | _bet(controls, words, habits, random)


def _usable_powers(powers):
    usable = [{"do": "peek"}] * ('name="do" value="peek"' in powers)
    for word, name in (("swap", "card"), ("anchor", "target")):
        if f'data-toggle="pick-{word}"' in powers and (value := value_of(name, powers)):
            usable.append({"do": word, name: value})
    return usable


def _bet(controls, words, habits, random):
    words, weights = [word for word in words if word != "fold" or "call" in words], WEIGHTS
    if _number("call", controls) >= habits.large_call:
        weights = WEIGHTS | {"call": habits.large_call_weight, "raise": habits.large_call_weight / 3}
    (word,) = random.choices(words, [weights[word] for word in words])
    amount = value_of("amount", controls)
    if word == "raise" and habits.varies_raises and (slider := SLIDER.search(controls)):
        least, most = map(int, slider.groups())
        wanted = _number("bet", controls) + round(random.choice(PARTS_OF_THE_POT) * _number("pot", controls))
        amount = str(most if random.random() < habits.all_in_share else min(most, max(least, wanted)))
    return {"do": word, "amount": amount}


def _number(name, html):
    return int(re.search(rf'data-{name}="(\d+)"', html)[1])
