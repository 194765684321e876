"""The permission table of mail, calendar feeds and webhooks.

A feed's address and a mail's links are their own keys. tests/clubs/news has the POST that unsubscribes.
"""

from accounts.models import SiteSettings
from tests.clubs.evenings.nights import cash_night, start
from tournaments.models import CalendarFeed, Subscription

PAGES = """
VOARMGW
>>>>yyy GET  /c/{club}/alerts/
3333y-- POST /c/{club}/alerts/ reminder=
3333--- POST /c/{club}/alerts/ask-again/
3333-yy POST /c/{club}/alerts/calendar/ do=start
3333y-- POST /c/{club}/alerts/calendar/ do=renew&shown={feed}
3333y-- POST /c/{club}/alerts/calendar/ do=stop
yyyyyyy GET  /calendar/{feed}.ics
4444444 GET  /calendar/{removed_feed}.ics
yyyyyyy GET  /club-mail/confirm/{confirming}/
yyyyyyy POST /club-mail/confirm/{confirming}/
4444444 POST /club-mail/confirm/{unsubscribing}/
yyyyyyy GET  /club-mail/stop/{unsubscribing}/
L444>>> GET  /evenings/{told_evening}/
L---yyy POST /notices/evenings/{headline}/1/dismiss/

>>>>3yy GET  /c/{club}/webhooks/
33333yy POST /c/{club}/webhooks/ address=https://127.0.0.1:1/api/webhooks/1/abcdefgh&posts_results=on
>>>>3yy GET  /c/{club}/webhooks/{webhook}/delivery/
>4>>>>> GET  /c/{other_club}/webhooks/{webhook}/delivery/
33333yy POST /c/{club}/webhooks/{webhook}/ do=save
33333yy POST /c/{club}/webhooks/{webhook}/ do=test
33333yy POST /c/{club}/webhooks/{webhook}/ do=remove
3-33333 POST /c/{other_club}/webhooks/{webhook}/ do=remove
3-33333 POST /c/{other_club}/webhooks/{webhook}/ do=test
"""


def furnish(world):
    club = world.club
    SiteSettings.objects.update(webhook_hosts="127.0.0.1:1")
    member, removed = (club.members.get(user=world.users[role]) for role in ("member", "removed"))
    member.user.email = "member@example.org"
    member.user.save()
    subscription = Subscription.objects.create(member=member, reminder=60, address=member.user.email)
    evening = cash_night(club, start(), by="Owner", title="Hush night")
    webhook = club.webhooks.create(service="slack", host="127.0.0.1:1", secret_path="/services/T/B/abcdefgh")
    return {
        "feed": CalendarFeed.objects.create(member=member).token,
        "removed_feed": CalendarFeed.objects.create(member=removed).token,
        "confirming": subscription.confirming_token,
        "unsubscribing": subscription.token,
        "told_evening": evening.pk,
        "headline": evening.headline.pk,
        "webhook": webhook.pk,
    }
