"""Private notes on other players. Only a note's author ever reads it."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.languages.words import fill
from accounts.models import PlayerNote, User
from accounts.models.friends import MAX_NOTE_CHARACTERS
from accounts.plumbing.rate_limits import RateLimit
from accounts.plumbing.typed_text import plain_line
from accounts.refusal import Refused

MAX_NOTES = 500
SAVES = RateLimit("player-notes", 60, 10, gettext_lazy("You have saved too many notes."))


def notes_by(user: User) -> QuerySet[PlayerNote]:
    return PlayerNote.objects.filter(author=user).select_related("subject").order_by("subject__name_key")


def note_on(other: User, *, by: User) -> str:
    return PlayerNote.objects.filter(author=by, subject=other).values_list("text", flat=True).first() or ""


def write(*, user: User, other: User, text: str) -> bool:
    """Replace the user's note on the other, and say whether there now is one. An empty text deletes it."""
    text = "\n".join(filter(None, map(plain_line, text.splitlines())))
    if not text:
        delete(user=user, other=other)
        return False
    if user == other:
        raise Refused(_("Notes are for other players."))
    if len(text) > MAX_NOTE_CHARACTERS:
        too_long = _("A note can have {most} characters, and this has {length:,}.")
        raise Refused(fill(too_long, most=MAX_NOTE_CHARACTERS, length=len(text)))
    SAVES.hit(str(user.pk))
    with transaction.atomic():
        # Under their locks, so that no note is written just after an account's notes were erased.
        both = User.objects.filter(pk__in=[user.pk, other.pk]).order_by("pk").select_for_update(no_key=True)
        if any(list(both.values_list("deleted_at", flat=True))):
            raise Refused(_("That account has been deleted."))
        if notes_by(user).exclude(subject=other).count() >= MAX_NOTES:
            raise Refused(
                fill(_("You can keep {most} notes. Delete one on the Friends page."), most=MAX_NOTES)
            )
        PlayerNote.objects.update_or_create(author=user, subject=other, defaults={"text": text})
    return True


def delete(*, user: User, other: User) -> None:
    PlayerNote.objects.filter(author=user, subject=other).delete()
