"""The page socket as it is routed: which topics a user may watch."""

from accounts.models import Member, User
from accounts.models.clubs import topic_of
from accounts.plumbing.db_threads import in_thread
from accounts.sockets.live_consumer import LiveConsumer
from tables import access


class WatchConsumer(LiveConsumer):
    async def allowed_topics(self) -> set[str]:
        if not (topic := self.asked_topic):
            return set()
        return await in_thread(topics_for, topic, self.scope["user"] if self.user_id else None)


def topics_for(asked: str, user: User | None) -> set[str]:
    """The lobby and the list of tournaments show the user's clubs' games, and so watch those clubs too."""
    kind, _, name = asked.partition(".")
    if kind == "tournament":
        return set() if access.is_closed_tournament(name, user) else {asked}
    clubs = {topic_of(pk) for pk in Member.objects.of(user).values_list("club", flat=True)}
    return clubs & {asked} if kind == "club" else clubs | {asked}
