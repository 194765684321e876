"""A member's yes, maybe or no to a planned evening.

Where no credits are at stake, a yes to a tournament is a registration, and has no row of its own. Where they are,
it is only a word: the member registers on the tournament's page, which shows the terms. Maybe and no unregister.
"""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.clubs.locking import changing
from accounts.models import Member
from accounts.refusal import Refused
from tournaments.models import Answer, Evening, Tournament
from tournaments.running import registration
from tournaments.running.change import lock_tournament


def answer(*, evening: Evening, member: Member, reply: Answer.Reply) -> None:
    with transaction.atomic():
        # Its terms then stay as they are read here, and a second tap waits for the first.
        tournament = lock_tournament(evening.tournament_id) if evening.tournament_id else None
        if not Evening.objects.filter(pk=evening.pk, status=Evening.Status.PLANNED).exists():
            raise Refused(_("It is too late to answer: that evening has started, or has been called off."))
        is_registered = tournament is not None and _is_registered(tournament, member)
        is_registration = (
            reply == Answer.Reply.YES
            and tournament is not None
            and (is_registered or not tournament.has_credits_at_stake)
        )
        with changing(evening.club_id):
            if not Member.objects.of(member.user_id).filter(pk=member.pk).exists():
                raise Refused(_("Only the club’s members can answer."))
            if is_registration:
                evening.answers.filter(member=member).delete()
            else:
                evening.answers.update_or_create(member=member, defaults={"reply": reply})
        if tournament and is_registration and not is_registered:
            registration.register(tournament_id=tournament.pk, user=member.user)
        elif tournament and is_registered and not is_registration:
            registration.unregister(tournament_id=tournament.pk, user=member.user)


def _is_registered(tournament: Tournament, member: Member) -> bool:
    return tournament.entries.entered().filter(user=member.user_id).exists()
