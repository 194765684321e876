"""The words of a webhook's post, as plain text that is the same for every service."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from accounts import site
from accounts.languages.words import fill
from accounts.time_zones import moment_words
from tournaments.clubs.news import links
from tournaments.clubs.recap import text
from tournaments.clubs.recap.luck import luck_of
from tournaments.clubs.recap.outcome import outcome_of
from tournaments.models import WebhookPost

Kind = WebhookPost.Kind


@dataclass(frozen=True)
class Announcement:
    """Any part but the link may hold users' text."""

    heading: str
    lines: tuple[str, ...] = ()
    link: str = ""
    notes: tuple[str, ...] = ()
    """They follow the lines, if there is room."""


def announcement_of(post: WebhookPost) -> Announcement:
    club, evening = post.webhook.club, post.evening
    if evening is None or post.starts_at is None:
        return Announcement(
            fill(_("{club}: a test"), club=club.name), (fill(_("{site} can post here."), site=site.name()),)
        )
    link = links.lasting_link(evening)
    if post.kind in (Kind.RESULT, Kind.CORRECTION):
        outcome = outcome_of(evening)
        heading = (
            _("{club}: result of {evening}")
            if post.kind == Kind.RESULT
            else _("{club}: corrected result of {evening}")
        )
        lines = (text.summary(outcome), *text.result_lines(outcome, most=len(outcome.finishes)))
        notes = tuple(text.luck_lines(luck_of(evening, outcome)))
        return Announcement(fill(heading, club=club.name, evening=text.heading(outcome)), lines, link, notes)
    title, when = f"{club.name}: {evening.shown_title}", moment_words(post.starts_at, club.time_zone)
    return {
        Kind.PLANNED.value: Announcement(fill(_("{title} is planned"), title=title), (when,), link),
        Kind.MOVED.value: Announcement(
            fill(_("{title} has moved"), title=title), (fill(_("Now {when}"), when=when),), link
        ),
        Kind.OPEN.value: Announcement(fill(_("{title} is open"), title=title), (), link),
        Kind.CANCELLED.value: Announcement(
            fill(_("{title} is cancelled"), title=title), (fill(_("It was for {when}"), when=when),)
        ),
    }[post.kind]
