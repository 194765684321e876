"""The worked example beside the form for a season's scoring."""

from dataclasses import dataclass

from engine.season import Finish, Scoring, points_for_place, score_night
from tournaments.clubs.seasons.points import place_words, shown
from tournaments.clubs.seasons.wording import counted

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
        sentence = f"A night of {field} scores nothing: the least field is {scoring.min_field}."
        return Example(field, [], [sentence], sentence)
    finishes = [Finish(place, place) for place in range(1, field + 1)]
    scores = score_night(scoring, finishes)
    places = [(place_words(at), shown(scores[at].points)) for at in scores if at <= _TOP or at == field]

    knock_outs = min(_WINNERS_KNOCK_OUTS, field - 1) if scoring.per_knock_out else 0
    winner = score_night(scoring, [Finish(1, 1, knock_outs), *finishes[1:]])[1]
    parts = [f"{shown(points_for_place(scoring, field, 1))} for 1st"]
    if scoring.for_taking_part:
        parts.append(f"{shown(scoring.for_taking_part)} for taking part")
    if knock_outs:
        parts.append(f"{shown(scoring.per_knock_out * knock_outs)} for {counted(knock_outs, 'knock-out')}")
    workings = [f"The winner gets {' + '.join(parts)} = {shown(winner.points)}."] if len(parts) > 1 else []
    if field > 2:
        tied = score_night(scoring, [*finishes[:2], Finish(3, 2), *finishes[3:]])[2]
        both = f"{shown(scores[2].points)} + {shown(scores[3].points)}"
        workings.append(f"Two who share 2nd each get ({both}) ÷ 2 = {shown(tied.points)}.")
    if best := scoring.best:
        workings.append(f"Somebody who plays {best + 2} nights keeps the best {best}, and drops the other 2.")
    if scoring.min_field:
        workings.append(f"A night with fewer than {counted(scoring.min_field, 'player')} scores nothing.")
    brief = " · ".join(f"{place} {points}" for place, points in dict([*places[:3], places[-1]]).items())
    return Example(field, places, workings, f"With {field} players: {brief}")
