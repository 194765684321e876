"""An evening's result in short, plain lines: for a group chat, a mail or a webhook."""

from django.utils.dateformat import format as format_date
from django.utils.text import get_text_list

from accounts.languages.numbers import chips, ordinal, signed
from tournaments.clubs.recap.outcome import Finish, Outcome
from tournaments.clubs.recap.story import Story
from tournaments.clubs.seasons.movement import Movement
from tournaments.clubs.seasons.wording import counted
from tournaments.models import Evening

MAX_LINES = 12
"""Of players. More would fill a phone's screen."""


def heading(outcome: Outcome) -> str:
    return f"{outcome.title}, {day_of(outcome)}"


def day_of(outcome: Outcome) -> str:
    return format_date(outcome.starts_at, "D j M Y")


def summary(outcome: Outcome) -> str:
    """Such as "9 players · Texas Hold'em · 3 rebuys · a deal by ICM"."""
    parts = [
        counted(len(outcome.finishes), "player")
        + f" and {counted(outcome.bots, 'bot')}" * bool(outcome.bots),
        "played elsewhere" if outcome.kind == Evening.Kind.ELSEWHERE else outcome.game,
        "cash game" * outcome.is_cash,
        counted(outcome.rebuys, "rebuy") * bool(outcome.rebuys),
        f"a deal {outcome.deal.how}" if outcome.deal else "",
    ]
    return " · ".join(filter(None, parts))


def result_lines(outcome: Outcome, *, most: int = MAX_LINES) -> list[str]:
    """A line for each of the first `most` players, and one for the rest. Names are as typed: escape them."""
    shown = outcome.finishes if len(outcome.finishes) <= most + 1 else outcome.finishes[:most]
    lines = [f"{each.name} {signed(each.net)}" if outcome.is_cash else _placed(each) for each in shown]
    rest = len(outcome.finishes) - len(shown)
    return lines + [f"and {rest:,} more"] * bool(rest)


def for_a_chat(outcome: Outcome, story: Story | None, movement: Movement | None, link: str) -> str:
    """`link` is the published one, if any. The members' own address would invite whoever it was forwarded to."""
    notes = []
    if story and story.pots:
        notes.append(
            f"Biggest pot: {chips(story.pots[0].pot)} to {get_text_list(story.pots[0].winners, 'and')}"
        )
    if story and story.beat:
        notes.append(f"Worst beat: {story.beat.name} lost with {story.beat.share} {story.beat.when}")
    if movement:
        leaders = ", ".join(f"{move.name} {move.total}" for move in movement.moves[:3])
        notes.append(f"{movement.season.name}: {leaders}")
    paragraphs = [[heading(outcome), summary(outcome)], result_lines(outcome), notes, [link] * bool(link)]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def place_of(finish: Finish) -> str:
    return "=" * finish.is_tied + ordinal(finish.place) if finish.place else ""


def _placed(finish: Finish) -> str:
    won = [f"won {chips(finish.paid_out)}"] * bool(finish.paid_out)
    notes = ", ".join(won + [counted(finish.knock_outs, "knock-out")] * bool(finish.knock_outs))
    return f"{place_of(finish)} {finish.name}".strip() + f" ({notes})" * bool(notes)
