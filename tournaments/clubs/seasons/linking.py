"""Linking a name, or a guest's old account, to the member it stands for; undoing that; and likely pairs."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Value
from django.db.models.functions import Coalesce
from django.utils.translation import gettext

from accounts.clubs.locking import managing
from accounts.languages.words import fill
from accounts.models import Club, User
from accounts.refusal import Refused
from tournaments.clubs.seasons import days, record
from tournaments.clubs.seasons.players import Players
from tournaments.clubs.seasons.roster import Person, Roster
from tournaments.clubs.seasons.wording import day_words
from tournaments.models import ClubPlayer, Correction, Result

MAX_SUGGESTIONS = 20


@dataclass(frozen=True)
class Candidates:
    linkable: list[tuple[Person, int]]
    """Each with their number of results."""
    pairs: list[tuple[Person, Person]]


def can_be_linked(player: ClubPlayer) -> bool:
    """An account with a password can be logged in to again, and a deleted one stays nameless."""
    return player.user is None or (player.user.is_guest and player.user.deleted_at is None)


def can_be_linked_to(person: Person) -> bool:
    return person.is_member or person.user_id is None


def link(*, club_id: int, by: User, player_id: int, to: str, reason: str = "") -> tuple[Person, Person]:
    """Move a line's results to the person whose `Person.key` is `to`. Returns the two, old and new."""
    with managing(club_id, by) as club:
        roster = Roster(club)
        player, person = roster.players.get(player_id), roster.people.get(to)
        if player is None or not can_be_linked(player):
            raise Refused(gettext("Only a name with no account, or a guest’s old account, can be linked."))
        if person is None or not can_be_linked_to(person):
            raise Refused(gettext("Choose a member, or another name in the results, to link to."))
        if person.player_id == player.pk:
            raise Refused(gettext("Choose two different people."))
        results = Result.objects.filter(player=player)
        if player.linked_to_id:
            if (now := roster.players.person(player.pk)).pk != person.player_id:
                raise Refused(
                    fill(
                        gettext("{name} is already linked to {other_name}. Undo that first."),
                        name=player.name,
                        other_name=now.name,
                    )
                )
            # An old account that has been played on since has more to move.
            if not results.exists():
                return roster.person_of(player), person
        target = roster.lines_for([person])[person.key]
        if night := _night_of(club, results.filter(evening__results__player=target).first()):
            raise Refused(
                fill(
                    gettext("{name} and {other_name} both played in {night}, so they are not one person."),
                    name=player.name,
                    other_name=person.name,
                    night=night,
                )
            )
        facts = {
            "player": player.pk,
            "to": target,
            "evenings": list(results.values_list("evening", flat=True)),
        }
        results.update(player=target, played_as=Coalesce("played_as", Value(player.pk)))
        ClubPlayer.objects.filter(pk=player.pk, linked_to=None).update(linked_to=target)
        record.write(club, by, Correction.Kind.LINKED, after=facts, reason=reason)
        return roster.person_of(player), person


def unlink(*, club_id: int, by: User, player_id: int, reason: str = "") -> None:
    """Give a line back the results that were entered or played under its name."""
    with managing(club_id, by) as club:
        players = Players(club)
        if (player := players.get(player_id)) is None or player.linked_to_id is None:
            return
        results = Result.objects.filter(played_as__in=players.under(player.pk)).exclude(player=player)
        if night := _night_of(club, results.filter(evening__results__player=player).first()):
            raise Refused(
                fill(
                    gettext("{name} would be in {night} twice. Correct that night first."),
                    name=player.name,
                    night=night,
                )
            )
        evenings = list(results.values_list("evening", flat=True))
        results.update(player=player)
        Result.objects.filter(played_as=player).update(played_as=None)
        ClubPlayer.objects.filter(pk=player.pk).update(linked_to=None)
        facts = {"player": player.pk, "to": player.linked_to_id, "evenings": evenings}
        record.write(club, by, Correction.Kind.UNLINKED, before=facts, reason=reason)


def candidates(roster: Roster) -> Candidates:
    """Who can be linked, and the pairs with like names that never met. An old account goes to a newer one."""
    nights: defaultdict[int | None, set[int]] = defaultdict(set)
    for player_id, evening_id in Result.objects.filter(player__club=roster.club).values_list(
        "player", "evening"
    ):
        nights[player_id].add(evening_id)
    linkable = [
        (roster.person_of(player), len(nights[pk]))
        for pk, player in roster.players.items()
        if can_be_linked(player) and nights[pk]
    ]
    linkable.sort(key=lambda each: (bool(each[0].user_id), each[0].name.casefold()))
    pairs = [
        (old, new)
        for old, _ in linkable
        for new in roster.likely(old.name)
        if new.is_member
        and (new.user_id or 0) > (old.user_id or 0)
        and nights[old.player_id].isdisjoint(nights[new.player_id])
    ]
    return Candidates(linkable, pairs[:MAX_SUGGESTIONS])


def _night_of(club: Club, result: Result | None) -> str | None:
    if result is None:
        return None
    return fill(
        gettext("“{title}” on {day}"),
        title=result.evening.shown_title,
        day=day_words(days.day_of(club, result.evening.starts_at)),
    )
