"""Who is coming to a club's evenings: those who have registered, and the members' answers."""

from collections.abc import Collection
from dataclasses import dataclass

from accounts.models import Member
from tournaments.models import Answer, Entry, Evening


@dataclass(frozen=True)
class Response:
    name: str
    reply: Answer.Reply
    is_registered: bool = False


def responses_to(evenings: Collection[Evening]) -> dict[int, dict[int, Response]]:
    """By evening id and then user id, in two queries. Whoever has registered has said yes."""
    responses: dict[int, dict[int, Response]] = {evening.pk: {} for evening in evenings}
    answers = Answer.objects.filter(evening__in=responses, member__state=Member.State.ADMITTED)
    for evening_id, user_id, name, reply in answers.values_list(
        "evening", "member__user", "member__user__name", "reply"
    ):
        responses[evening_id][user_id] = Response(name, Answer.Reply(reply))
    entries = Entry.objects.entered().filter(tournament__evening__in=responses, user__isnull=False)
    for evening_id, user_id, name in entries.values_list("tournament__evening", "user", "user__name"):
        responses[evening_id][user_id] = Response(name, Answer.Reply.YES, is_registered=True)
    return responses
