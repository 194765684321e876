"""What a table's socket can be sent: one JSON object, whose `do` names the command."""

import json
import re
from typing import Any, TypeVar

from django.forms import Form
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.amounts import parse_chips
from accounts.languages.words import fill
from accounts.models import User
from accounts.refusal import Refused
from engine.bots.styles import Style
from engine.cards import Cards, parse_cards
from engine.errors import Malformed
from engine.notation.proof_file import HASH, SEED
from tables.forms import StakesForm
from tables.game_forms import GamesForm, HouseRulesForm
from tables.models import Table
from tables.play import host_controls, moves, seat_actions, stakes
from tables.play.seed_offers import Offer

MAX_CHARACTERS = 2_000
NOT_UNDERSTOOD = gettext_lazy("The table did not understand that. If it happens again, reload the page.")

_Form = TypeVar("_Form", bound=Form)


def run(text: str, *, table_id: int, user_id: int) -> None:
    fields = _fields(text)
    if not user_id:
        raise Refused(_("Take a seat to play."))
    match word := fields["do"]:
        case "sit_out":
            seat_actions.sit_out(table_id=table_id, user_id=user_id)
        case "come_back":
            seat_actions.come_back(table_id=table_id, user_id=user_id)
        case "stop_waiting":
            seat_actions.stop_waiting(table_id=table_id, user_id=user_id)
        case "accept_stakes":
            version = _number(fields["terms_version"]) if "terms_version" in fields else None
            amounts = _number(fields.get("min_bet", "")), _number(fields.get("buy_in", ""))
            shown = stakes.Shown(*amounts, terms_version=version)
            seat_actions.accept_stakes(table_id=table_id, user_id=user_id, shown=shown)
        case "straddle_on" | "straddle_off":
            seat_actions.straddle(table_id=table_id, user_id=user_id, is_on=word == "straddle_on")
        case "choose_game":
            moves.choose_game(table_id=table_id, user_id=user_id, key=fields.get("game", ""))
        case "host":
            _host(fields, host_controls.Host(table_id=table_id, user_id=user_id))
        case "add_chips":
            amount, bought_in = parse_chips(fields.get("amount", "")), _number(fields.get("bought_in", ""))
            seat_actions.add_chips(table_id=table_id, user_id=user_id, amount=amount, bought_in=bought_in)
        case _ if word in moves.WORDS and "decision" in fields:
            moves.act(table_id=table_id, user_id=user_id, decision=fields["decision"], choice=_choice(fields))
        case _:
            raise Refused(NOT_UNDERSTOOD)


def offer_in(text: str, *, table_id: int, user_id: int) -> Offer | None:
    """The seed that a message offers, if that is what it does. Any other is for `run`."""
    if '"seed"' not in text or (fields := _fields(text))["do"] != "seed" or not user_id:
        return None
    hand, seed_hash, revealed = (
        _number(fields.get("hand", "")),
        fields.get("hash", ""),
        fields.get("seed", ""),
    )
    if hand >= 2**31 or not re.fullmatch(HASH, seed_hash) or not re.fullmatch(f"({SEED})?", revealed):
        raise Refused(NOT_UNDERSTOOD)
    return Offer(table_id, user_id, hand, seed_hash, revealed)


def _host(fields: dict[str, str], host: host_controls.Host) -> None:
    match fields.get("step", "").split():
        case ["pause" | "spectators" | "approval" | "waiting" as switch, "on" | "off" as state]:
            switches = {
                "pause": host.pause,
                "spectators": host.allow_spectators,
                "approval": host.require_approval,
                "waiting": host.require_waiting,
            }
            switches[switch](state == "on")
        case ["add_bot", style] if style in [each.value for each in Style]:
            host.add_bot(Style(style))
        case ["approve" | "decline" | "remove" | "hand_over" as word, who]:
            steps = {
                "approve": host.approve,
                "decline": host.decline,
                "remove": host.remove,
                "hand_over": host.hand_over,
            }
            steps[word](_number(who))
        case ["stakes"]:
            form = StakesForm(fields, table=Table.objects.get(pk=host.table_id))
            host.change_stakes(**_valid(form).cleaned_data)
        case ["games"]:
            table, user = Table.objects.get(pk=host.table_id), User.objects.get(pk=host.user_id)
            host.change_games(_valid(GamesForm(fields, table=table, host=user)).chosen)
        case ["house_rules"]:
            host.change_house_rules(_valid(HouseRulesForm(fields)).rules)
        case ["bomb_pot"]:
            host.call_bomb_pot()
        case ["renew_code"]:
            host.renew_code()
        case ["close"]:
            host.close()
        case _:
            raise Refused(NOT_UNDERSTOOD)


def _valid(form: _Form) -> _Form:
    for name, errors in form.errors.items():
        raise Refused(f"{form[name].label}: {errors[0]}" if name in form.fields else str(errors[0]))
    return form


def _fields(text: str) -> dict[str, str]:
    if len(text) > MAX_CHARACTERS:
        raise Refused(
            fill(_("That is too long: the table takes {most:,} characters at a time."), most=MAX_CHARACTERS)
        )
    try:
        fields: Any = json.loads(text)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or "do" not in fields:
        raise Refused(NOT_UNDERSTOOD)
    # JSON can spell half of a surrogate pair, which no database or socket can carry.
    return {key: str(value).encode(errors="replace").decode() for key, value in fields.items()}


def _number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 18):
        raise Refused(NOT_UNDERSTOOD)
    return int(text)


def _choice(fields: dict[str, str]) -> moves.Choice:
    match word := fields["do"]:
        case "raise":
            return moves.Choice(word, parse_chips(fields.get("amount", "")))
        case "swap":
            return moves.Choice(word, _number(fields.get("card", "")))
        case "anchor":
            return moves.Choice(word, _number(fields.get("target", "")))
        case "discard" | "show":
            return moves.Choice(word, cards=_cards(fields))
    return moves.Choice(word)


def _cards(fields: dict[str, str]) -> Cards:
    """Those in `cards`. A form has a check box for each, named `cards_1` and so on."""
    try:
        return parse_cards(
            "".join(text for name, text in fields.items() if name.partition("_")[0] == "cards")
        )
    except Malformed:
        raise Refused(NOT_UNDERSTOOD) from None
