"""How the viewer of a card stands with the person on it."""

from dataclasses import dataclass

from accounts.friends import pair
from accounts.models import Friendship, Mute, User
from tables.chat import reports
from tables.models import Seat


@dataclass(frozen=True, kw_only=True)
class Relation:
    """It never tells that the other person has muted, blocked or declined the viewer."""

    is_friend: bool
    has_asked: bool
    was_asked: bool
    has_muted: bool
    has_blocked: bool
    has_reported: bool

    @classmethod
    def of(cls, viewer: User, seat: Seat) -> "Relation":
        assert seat.user
        friendship = pair.between(viewer, seat.user).first()
        asker_id = friendship.asker_id if friendship and friendship.state == Friendship.State.ASKED else None
        mute = Mute.objects.filter(user=viewer, target=seat.user).first()
        return cls(
            is_friend=friendship is not None and friendship.state == Friendship.State.ACCEPTED,
            has_asked=asker_id == viewer.pk,
            was_asked=asker_id == seat.user_id,
            has_muted=mute is not None,
            has_blocked=mute is not None and mute.is_block,
            has_reported=reports.has_reported(viewer, seat),
        )
