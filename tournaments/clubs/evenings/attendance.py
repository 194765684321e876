"""Who is coming to a club's evenings: those who have registered, and the members' answers."""

from collections.abc import Collection
from dataclasses import dataclass

from accounts.avatars import avatar_key
from accounts.models import Member
from tournaments.models import Answer, Entry, Evening


@dataclass(frozen=True)
class Response:
    name: str
    reply: Answer.Reply
    avatar: str
    is_registered: bool = False


def responses_to(evenings: Collection[Evening]) -> dict[int, dict[int, Response]]:
    """By evening id and then user id, in two queries. Whoever has registered has said yes."""
    responses: dict[int, dict[int, Response]] = {evening.pk: {} for evening in evenings}
    answers = Answer.objects.filter(evening__in=responses, member__state=Member.State.ADMITTED)
    for evening_id, user_id, name, chosen, reply in answers.values_list(
        "evening", "member__user", "member__user__name", "member__user__avatar", "reply"
    ):
        responses[evening_id][user_id] = Response(name, Answer.Reply(reply), avatar_key(name, chosen))
    entries = Entry.objects.entered().filter(tournament__evening__in=responses, user__isnull=False)
    for evening_id, user_id, name, chosen in entries.values_list(
        "tournament__evening", "user", "user__name", "user__avatar"
    ):
        responses[evening_id][user_id] = Response(
            name, Answer.Reply.YES, avatar_key(name, chosen), is_registered=True
        )
    return responses
