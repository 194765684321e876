"""The people in a club's results, with the links between them followed."""

from accounts.models import Club
from tournaments.models import ClubPlayer


class Players(dict[int, ClubPlayer]):
    """All of a club's, by id, read in one query."""

    def __init__(self, club: Club) -> None:
        super().__init__(club.players.select_related("user").in_bulk())

    def person(self, player_id: int) -> ClubPlayer:
        """The line that this one's results are now under: itself, unless it is linked."""
        player = self[player_id]
        while player.linked_to_id:
            player = self[player.linked_to_id]
        return player

    def under(self, player_id: int) -> set[int]:
        """This line, and all that are linked to it, directly or not."""
        found = {player_id}
        while more := {pk for pk, each in self.items() if each.linked_to_id in found} - found:
            found |= more
        return found
