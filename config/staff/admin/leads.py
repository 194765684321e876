"""The admin's page of leads on cheating."""

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from accounts.languages.numbers import chips
from accounts.models import User
from config.staff.admin.panels import Panel, anchor, list_of, player
from config.staff.leads import (
    MIN_SITTINGS,
    MIN_TOURNAMENTS,
    ONE_WAY_PERCENT,
    WINDOW,
    company_from_one_address,
    dumped_stacks,
    ip_hashes,
    least_flow,
    one_way_flows,
    share_an_address,
)
from tables.models import StoredHand


def leads(request: HttpRequest) -> HttpResponse:
    if not request.user.has_perm("accounts.see_leads"):
        raise PermissionDenied
    flows, dumpings, company = one_way_flows(), dumped_stacks(), company_from_one_address()
    pairs = (
        [(it.giver, it.taker) for it in flows]
        + [(it.giver, it.taker) for it in dumpings]
        + [(it.one, it.other) for it in company]
    )
    users = User.objects.in_bulk({pk for pair in pairs for pk in pair})
    marks = ip_hashes(users.values())

    def row(one: int, other: int, *facts: object) -> tuple[object, ...]:
        hands = anchor(list_of(StoredHand, player=one, rival=other), "Their hands")
        return (player(users[one]), player(users[other]), *facts, hands)

    def same_address(one: int, other: int) -> str:
        return {True: "Yes", False: "No", None: "Unknown"}[share_an_address(marks[one], marks[other])]

    panels = [
        Panel(
            "Chips flowing one way",
            ("From", "To", "Credits", "Credits back", "Hands lost", "Same address", "Look"),
            [
                row(
                    it.giver,
                    it.taker,
                    chips(it.credits),
                    chips(it.credits_back),
                    it.hands,
                    same_address(it.giver, it.taker),
                )
                for it in flows
            ],
            note=f"Worth at least {least_flow():,} credits, and at least {ONE_WAY_PERCENT}% of all that passed "
            "between the two. A tournament’s chips count at what they cost.",
        ),
        Panel(
            "Stacks handed over in tournaments",
            ("From", "To", "Tournaments", "The other way", "Same address", "Look"),
            [
                row(
                    it.giver,
                    it.taker,
                    it.tournaments,
                    it.tournaments_back,
                    same_address(it.giver, it.taker),
                )
                for it in dumpings
            ],
            note="Half a starting stack or more, with little coming back, "
            f"in at least {MIN_TOURNAMENTS} tournaments.",
        ),
        Panel(
            "Sitting together from one address",
            ("Player", "With", "Sittings", "Of them in public", "Look"),
            [row(it.one, it.other, it.sittings, it.in_public) for it in company],
            note=f"Playing at one table at the same time, in at least {MIN_SITTINGS} sittings. "
            "A household or a club does this innocently.",
        ),
    ]
    note = (
        f"From the last {WINDOW.days} days. A lead is a reason to look at the hands, and proves nothing. "
        "An address is unknown for play from the site’s own computer, or through a proxy that hides it."
    )
    context = {"title": "Leads on cheating", "panels": panels, "note": note}
    return TemplateResponse(
        request, "admin/staff/panels_page.html", admin.site.each_context(request) | context
    )
