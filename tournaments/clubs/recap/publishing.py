"""Publishing an evening's results by a link, and withdrawing it."""

from django.utils.translation import gettext as _

from accounts.clubs.locking import managing
from accounts.models import Club, User
from accounts.refusal import Refused
from tournaments.clubs.recap.story import hand_ids
from tournaments.models import Evening, Highlights, KnockOut, ResultsLink


def publish(*, evening: Evening, by: User) -> ResultsLink:
    """An evening that is published already keeps its link."""
    with managing(evening.club_id, by) as club:
        if not club.evenings.finished().filter(pk=evening.pk).exists():
            raise Refused(_("Only a finished evening has results to publish."))
        return ResultsLink.objects.get_or_create(evening=evening)[0]


def withdraw(*, evening: Evening, by: User) -> None:
    with managing(evening.club_id, by):
        ResultsLink.objects.filter(evening=evening).delete()


def published_path(evening: Evening) -> str | None:
    link = ResultsLink.objects.filter(evening=evening).first()
    return link.get_absolute_url() if link else None


def published_evening(token: str) -> Evening | None:
    """None once the link is withdrawn, and while its club is suspended or deleted."""
    return (
        Evening.objects.finished()
        .filter(pk__in=ResultsLink.objects.filter(token=token).values("evening"))
        .filter(club__in=Club.objects.active())
        .select_related("club", "tournament", "table")
        .first()
    )


def is_on_its_page(evening: Evening, hand_id: int) -> bool:
    """The link opens these hands, and none of the evening's others."""
    row = Highlights.objects.filter(evening=evening, is_ready=True).defer("stacks").first()
    is_highlight = row is not None and hand_id in hand_ids(row)
    return (
        is_highlight or KnockOut.objects.filter(entry__tournament__evening=evening, hand__pk=hand_id).exists()
    )
