"""Sending a chat message."""

from django.db import transaction
from django.template.loader import render_to_string

from accounts.friends import muting
from accounts.languages.choice import in_every_language
from accounts.models import User
from accounts.plumbing import broadcast
from accounts.plumbing.after_commit import after_commit
from accounts.refusal import Refused
from tables.chat import pace
from tables.chat.access import Access
from tables.chat.text import as_line
from tables.models import ChatMessage, Table


def say(*, table: Table, user: User | None, text: str) -> ChatMessage:
    return say_with(Access.of(table, user), text)


def say_with(access: Access, text: str) -> ChatMessage:
    table, user = access.table, access.user
    if reason := access.why_not_now:
        raise Refused(reason)
    assert user
    line = as_line(text)
    with transaction.atomic():
        pace.check(user)
        message = ChatMessage.objects.create(
            table=table, author=user, text=line, is_from_spectator=not access.is_seated
        )
        after_commit(_push, message)
    return message


def _push(message: ChatMessage) -> None:
    # With spectators off the push is empty, and each page asks for the history, which checks its seat.
    shown = [message] if message.table.allows_spectators else []
    push = {
        "type": "chat",
        "html": in_every_language(lambda: render_to_string("chat/push.html", {"lines": shown})),
        "hidden_from": muting.not_listening_to(message.author),
    }
    broadcast.send(broadcast.table_group(message.table_id), push)
