"""An evening's result in short, plain lines: for a group chat, a mail or a webhook."""

from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.languages.numbers import ordinal, signed
from accounts.languages.words import fill, listed, parted
from tournaments.clubs.recap.luck import NightLuck
from tournaments.clubs.recap.outcome import Finish, Outcome
from tournaments.clubs.recap.story import Story
from tournaments.clubs.seasons.movement import Movement
from tournaments.clubs.seasons.points import has_decimal_comma
from tournaments.models import Evening

MAX_LINES = 12
"""Of players. More would fill a phone's screen."""


def heading(outcome: Outcome) -> str:
    return f"{outcome.title}, {day_of(outcome)}"


def day_of(outcome: Outcome) -> str:
    return format_date(outcome.starts_at, "D j M Y")


def players(outcome: Outcome) -> str:
    return fill(
        ngettext("{count:,} player", "{count:,} players", len(outcome.finishes)), count=len(outcome.finishes)
    )


def winnings(finish: Finish) -> str:
    return fill(_("won {amount:,}"), amount=finish.paid_out) if finish.paid_out else ""


def summary(outcome: Outcome) -> str:
    """Such as "9 players · Texas Hold'em · 3 rebuys · a deal by ICM"."""
    field = players(outcome)
    if outcome.bots:
        field = listed(
            [field, fill(ngettext("{count:,} bot", "{count:,} bots", outcome.bots), count=outcome.bots)]
        )
    parts = [
        field,
        _("played elsewhere") if outcome.kind == Evening.Kind.ELSEWHERE else outcome.game,
        _("cash game") if outcome.is_cash else "",
        fill(ngettext("{count:,} rebuy", "{count:,} rebuys", outcome.rebuys), count=outcome.rebuys)
        if outcome.rebuys
        else "",
    ]
    if outcome.deal:
        parts.append(_("a deal by ICM") if outcome.deal.is_by_icm else _("a deal by agreement"))
    return " · ".join(filter(None, parts))


def result_lines(outcome: Outcome, *, most: int = MAX_LINES) -> list[str]:
    """A line for each of the first `most` players, and one for the rest. Names are as typed: escape them."""
    shown = outcome.finishes if len(outcome.finishes) <= most + 1 else outcome.finishes[:most]
    lines = [f"{each.name} {signed(each.net)}" if outcome.is_cash else _placed(each) for each in shown]
    rest = len(outcome.finishes) - len(shown)
    return lines + [fill(_("and {count:,} more"), count=rest)] * bool(rest)


def luck_lines(luck: NightLuck | None) -> list[str]:
    """Names are as typed: escape them."""
    lines = []
    if luck and luck.luckiest:
        names = listed([each.finish.name for each in luck.luckiest])
        lines.append(fill(_("Luckiest in all-ins: {names} ({luck})"), names=names, luck=luck.best))
    if luck and luck.unluckiest:
        names = listed([each.finish.name for each in luck.unluckiest])
        lines.append(fill(_("Unluckiest in all-ins: {names} ({luck})"), names=names, luck=luck.worst))
    return lines


def for_a_chat(outcome: Outcome, story: Story | None, movement: Movement | None, link: str) -> str:
    """`link` is the published one, if any. The members' own address would invite whoever it was forwarded to."""
    notes = []
    if story and story.pots:
        notes.append(
            fill(
                _("Biggest pot: {pot:,} to {winners}"),
                pot=story.pots[0].pot,
                winners=listed(story.pots[0].winners),
            )
        )
    if story and story.beat:
        notes.append(
            fill(
                _("Worst beat: {name} lost with {share} {when}"),
                name=story.beat.name,
                share=story.beat.share,
                when=story.beat.when,
            )
        )
    if story:
        notes += luck_lines(story.luck)
    if movement:
        leaders = (parted if has_decimal_comma() else ", ".join)(
            f"{move.name} {move.total}" for move in movement.moves[:3]
        )
        notes.append(f"{movement.season.shown_name}: {leaders}")
    paragraphs = [[heading(outcome), summary(outcome)], result_lines(outcome), notes, [link] * bool(link)]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def place_of(finish: Finish) -> str:
    return "=" * finish.is_tied + ordinal(finish.place) if finish.place else ""


def _placed(finish: Finish) -> str:
    count = finish.knock_outs
    knock_outs = (
        fill(ngettext("{count:,} knock-out", "{count:,} knock-outs", count), count=count) if count else ""
    )
    notes = ", ".join(filter(None, [winnings(finish), knock_outs]))
    return f"{place_of(finish)} {finish.name}".strip() + f" ({notes})" * bool(notes)
