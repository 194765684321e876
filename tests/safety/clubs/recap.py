"""The permission table of an evening's page, its published link, the archive, and the pictures of links."""

from tests.clubs.club import finished_night
from tests.clubs.recap.nights import cash_table, close
from tournaments.clubs.recap import highlights, publishing

PAGES = """
VOARMGW
>>>>yyy GET  /c/{club}/archive/
>>>>yyy GET  /c/{club}/archive/evenings.csv
>>>>yyy GET  /c/{club}/archive/cash/
>>>>yyy GET  /c/{club}/archive/cash.csv
>>>>yyy GET  /c/{club}/evenings/{recap}/
>4>>>>> GET  /c/{other_club}/evenings/{recap}/
>>>>yyy GET  /c/{club}/evenings/{recap}/results.csv
>4>>>>> GET  /c/{other_club}/evenings/{recap}/results.csv
33333yy POST /c/{club}/evenings/{recap}/publish/
33333yy POST /c/{club}/evenings/{published}/publish/ withdraw=yes
3433333 POST /c/{other_club}/evenings/{recap}/publish/
yyyyyyy GET  /results/{results_token}/
yyyyyyy GET  /results/{results_token}/hands/{published_hand}/
yyyyyyy GET  /results/{results_token}/preview.png
yyyyyyy GET  /c/{club}/preview.png
yyyyyyy GET  /preview.png
yyyyyyy GET  /preview/table.png
yyyyyyy GET  /preview/tournament.png
"""


def furnish(world):
    felt, published = cash_table(world.club, world.time, "Owner", "Member", title="Open night")
    felt.deal()
    felt.fold_round()
    close(felt, published)
    highlights.read_on()
    return {
        "recap": finished_night(world.club, "Hush Pal", "Member", title="Hush night").pk,
        "published": published.pk,
        "results_token": publishing.publish(evening=published, by=world.users["owner"]).token,
        "published_hand": felt.table.hands.get().pk,
    }
