"""Everybody whom a typed name may mean: a club's members, and the others in its results."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.translation import gettext, pgettext

from accounts.models import Club
from accounts.names import name_key, search_key
from tournaments.clubs.records import players_for
from tournaments.clubs.seasons.players import Players
from tournaments.models import ClubPlayer

MAX_LIKELY = 4
_MIN_PREFIX = 3


@dataclass(frozen=True)
class Person:
    """An account, a name that the club has results under, or a name that is new to it."""

    name: str
    user_id: int | None = None
    player_id: int | None = None
    is_member: bool = False

    @property
    def key(self) -> str:
        """Tells people apart, and stands for one in a form."""
        if self.user_id:
            return f"user-{self.user_id}"
        return f"name-{self.player_id}" if self.player_id else f"new-{search_key(self.name)}"

    @property
    def status(self) -> str:
        if self.user_id:
            return pgettext("in the club", "member") if self.is_member else gettext("not a member")
        return gettext("no account") if self.player_id else gettext("new, no account")


class Roster:
    """Read in two queries."""

    def __init__(self, club: Club) -> None:
        self.club, self.players = club, Players(club)
        self._members = dict(club.members.admitted().values_list("user", "user__name"))
        self._spellings: defaultdict[str, list[tuple[str, Person]]] = defaultdict(list)
        self._linked: defaultdict[str, list[int]] = defaultdict(list)
        self.people: dict[str, Person] = {}
        with_lines = {player.user_id for player in self.players.values()}
        for user_id, name in self._members.items():
            if user_id not in with_lines:
                self._add(name, Person(name, user_id, is_member=True))
        for pk, player in self.players.items():
            if not (player.user and player.user.deleted_at):
                self._add(player.name, self.person_of(self.players.person(pk)))
            if player.linked_to_id:
                self._linked[search_key(player.name)].append(pk)

    def person_of(self, player: ClubPlayer) -> Person:
        return Person(player.name, player.user_id, player.pk, player.user_id in self._members)

    def knows(self, name: str) -> bool:
        return any(name_key(name) == spelling for spelling, _ in self._spellings.get(search_key(name), ()))

    def namesakes(self, name: str) -> list[Person]:
        """Those who have the name, or are linked to it, whatever its case and accents."""
        return list(dict.fromkeys(person for _, person in self._spellings.get(search_key(name), ())))

    def match(self, name: str) -> Person | None:
        """Whom the name means: the same spelling first, and then a member. None if that leaves several."""
        found = self._spellings.get(search_key(name), [])
        people = {person for spelling, person in found if spelling == name_key(name)} or set(
            self.namesakes(name)
        )
        people = {person for person in people if person.is_member} or people
        return None if len(people) > 1 else next(iter(people), Person(name))

    def played_as(self, name: str, person: Person) -> int | None:
        """The linked line by which the name leads to the person. Undoing that link takes the result back."""
        if search_key(name) == search_key(person.name):
            return None
        lines = self._linked.get(search_key(name), ())
        return next((pk for pk in lines if self.person_of(self.players.person(pk)).key == person.key), None)

    def likely(self, name: str) -> list[Person]:
        """A few whose names are the same, longer, shorter, the other way round or a letter out."""
        key = search_key(name)
        keys = [key, *(key[:length] for length in range(len(key) - 1, _MIN_PREFIX - 1, -1))]
        keys += [other for clue in _clues(name, is_asking=True) for other in self._by_clue.get(clue, ())[:20]]
        numbers = re.findall(r"\d+", key)
        people = [
            person
            for other in keys
            if not numbers or re.findall(r"\d+", other) in ([], numbers)
            for _, person in self._spellings.get(other, ())
        ]
        return list(dict.fromkeys(people))[:MAX_LIKELY]

    def lines_for(self, people: Collection[Person]) -> dict[str, int]:
        """Each person's `ClubPlayer` id by their key, with the lines that are missing made. The club is locked."""
        accounts = players_for(self.club.pk, {each.user_id for each in people if each.user_id})
        lines = {each.key: accounts[each.user_id].pk for each in people if each.user_id}
        lines |= {each.key: each.player_id for each in people if each.player_id}
        # A name is new only once, though it was new to several nights when they were planned.
        typed = {Person(line.name).key: pk for pk, line in self.players.items() if not line.user_id}
        lines |= {each.key: self.players.person(typed[each.key]).pk for each in people if each.key in typed}
        new = {each.key: each.name for each in reversed([*people]) if each.key not in lines}
        made = ClubPlayer.objects.bulk_create(
            ClubPlayer(club=self.club, typed_name=name) for name in new.values()
        )
        return lines | {key: line.pk for key, line in zip(new, made, strict=True)}

    def _add(self, name: str, person: Person) -> None:
        self._spellings[search_key(name)].append((name_key(name), person))
        self.people[person.key] = person

    @cached_property
    def _by_clue(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for name in (person.name for person in self.people.values()):
            for clue in _clues(name, is_asking=False):
                index[clue].append(search_key(name))
        return index


def _clues(name: str, *, is_asking: bool) -> Iterator[str]:
    """Strings of which two like names share one. Looking them up spares comparing every pair."""
    key = search_key(name)
    yield "words:" + " ".join(sorted(map(search_key, name.split())))
    for length in (len(key),) if is_asking else range(_MIN_PREFIX, len(key)):
        yield f"start:{key[:length]}"
    if len(key) > _MIN_PREFIX:
        yield from (f"slip:{key[:at]}{key[at + 1 :]}" for at in range(1, len(key)))
    yield f"slip:{key}"
