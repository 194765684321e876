"""The words of a webhook's post, as plain text that is the same for every service."""

from dataclasses import dataclass

from accounts import site
from tournaments.clubs.news import club_time, links
from tournaments.clubs.recap import text
from tournaments.clubs.recap.outcome import outcome_of
from tournaments.models import WebhookPost

Kind = WebhookPost.Kind


@dataclass(frozen=True)
class Announcement:
    """Any part but the link may hold users' text."""

    heading: str
    lines: tuple[str, ...] = ()
    link: str = ""


def announcement_of(post: WebhookPost) -> Announcement:
    club, evening = post.webhook.club, post.evening
    if evening is None or post.starts_at is None:
        return Announcement(f"{club.name}: a test", (f"{site.name()} can post here.",))
    link = links.lasting_link(evening)
    if post.kind in (Kind.RESULT, Kind.CORRECTION):
        outcome = outcome_of(evening)
        what = "result" if post.kind == Kind.RESULT else "corrected result"
        lines = (text.summary(outcome), *text.result_lines(outcome, most=len(outcome.finishes)))
        return Announcement(f"{club.name}: {what} of {text.heading(outcome)}", lines, link)
    title, when = f"{club.name}: {evening.title}", club_time.in_words(post.starts_at, club)
    return {
        Kind.PLANNED.value: Announcement(f"{title} is planned", (when,), link),
        Kind.MOVED.value: Announcement(f"{title} has moved", (f"Now {when}",), link),
        Kind.OPEN.value: Announcement(f"{title} is open", (), link),
        Kind.CANCELLED.value: Announcement(f"{title} is cancelled", (f"It was for {when}",)),
    }[post.kind]
