"""Clearing away guests who have not come back, which frees their names."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts import clock
from accounts.models import Member, User
from config.privacy import erasure
from tables.models import HandPlayer, OwnGame, Seat
from tournaments.models import Entry, PassHolder
from tournaments.models.game_pass import TO_COME

IDLE = timedelta(days=90)
IDLE_WITHOUT_A_HAND = timedelta(days=7)
BATCH = 100


def clear_away() -> None:
    for pk in list(_idle().values_list("pk", flat=True)[:BATCH]):
        # One may have come back while the others were cleared.
        if guest := _idle().filter(pk=pk).first():
            erasure.erase(guest)


def _idle() -> QuerySet[User]:
    def unseen_for(length: timedelta) -> Q:
        since = clock.now() - length
        return Q(joined_at__lt=since) & (Q(last_seen=None) | Q(last_seen__seen_at__lt=since))

    has_played = Exists(HandPlayer.objects.filter(user=OuterRef("pk")))
    has_a_game = Exists(OwnGame.objects.filter(owner=OuterRef("pk")))
    is_seated = Exists(Seat.objects.filter(user=OuterRef("pk"), left_at=None))
    is_entered = Exists(
        Entry.objects.filter(user=OuterRef("pk"), state=Entry.State.IN, tournament__ended_at=None)
    )
    is_member = Exists(Member.objects.admitted().filter(user=OuterRef("pk")))
    is_expected = Exists(PassHolder.objects.filter(user=OuterRef("pk"), evening__status__in=TO_COME))
    guests = User.objects.filter(is_guest=True, deleted_at=None, is_staff=False, is_superuser=False)
    # Somebody who is suspended cannot come back, and so is not idle.
    free = guests.exclude(suspended_until__gt=clock.now() - IDLE).filter(
        ~is_seated, ~is_entered, ~is_member, ~is_expected
    )
    return free.filter(unseen_for(IDLE) | (unseen_for(IDLE_WITHOUT_A_HAND) & ~has_played & ~has_a_game))
