"""The worked example beside the form for a season's scoring."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.languages.words import fill
from engine.season import Finish, Scoring, points_for_place, score_night
from tournaments.clubs.seasons.points import place_words, shown

USUAL_FIELD = 9
_TOP = 9
_WINNERS_KNOCK_OUTS = 2


@dataclass(frozen=True)
class Example:
    field: int
    places: list[tuple[str, str]]
    """With their points: the top, and the last."""
    workings: list[str]
    summary: str


def worked_example(scoring: Scoring, field: int | None = None) -> Example:
    """Scored by the same functions as a real night."""
    field = field or max(USUAL_FIELD, scoring.min_field or 0)
    if field < (scoring.min_field or 0):
        sentence = fill(
            _("A night of {field} scores nothing: it needs {least} players."),
            field=field,
            least=scoring.min_field,
        )
        return Example(field, [], [sentence], sentence)
    finishes = [Finish(place, place) for place in range(1, field + 1)]
    scores = score_night(scoring, finishes)
    places = [(place_words(at), shown(scores[at].points)) for at in scores if at <= _TOP or at == field]

    knock_outs = min(_WINNERS_KNOCK_OUTS, field - 1) if scoring.per_knock_out else 0
    winner = score_night(scoring, [Finish(1, 1, knock_outs), *finishes[1:]])[1]
    parts = [fill(_("{points} for 1st"), points=shown(points_for_place(scoring, field, 1)))]
    if scoring.for_taking_part:
        parts.append(fill(_("{points} for taking part"), points=shown(scoring.for_taking_part)))
    if knock_outs:
        parts.append(
            fill(
                ngettext("{points} for {count} knock-out", "{points} for {count} knock-outs", knock_outs),
                count=knock_outs,
                points=shown(scoring.per_knock_out * knock_outs),
            )
        )
    workings = (
        [fill(_("The winner gets {parts} = {points}."), parts=" + ".join(parts), points=shown(winner.points))]
        if len(parts) > 1
        else []
    )
    if field > 2:
        tied = score_night(scoring, [*finishes[:2], Finish(3, 2), *finishes[3:]])[2]
        both = f"{shown(scores[2].points)} + {shown(scores[3].points)}"
        workings.append(
            fill(
                _("Two who share 2nd each get ({both}) ÷ 2 = {points}."), both=both, points=shown(tied.points)
            )
        )
    if best := scoring.best:
        workings.append(
            fill(
                _("Somebody who plays {nights} nights keeps the best {best}, and drops the other 2."),
                nights=best + 2,
                best=best,
            )
        )
    if scoring.min_field:
        workings.append(
            fill(
                ngettext(
                    "A night with fewer than {count:,} player scores nothing.",
                    "A night with fewer than {count:,} players scores nothing.",
                    scoring.min_field,
                ),
                count=scoring.min_field,
            )
        )
    brief = " · ".join(f"{place} {points}" for place, points in dict([*places[:3], places[-1]]).items())
    return Example(
        field, places, workings, fill(_("With {field} players: {brief}"), field=field, brief=brief)
    )
