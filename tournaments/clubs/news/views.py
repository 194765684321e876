"""A member's page of mail and calendar, the feed itself, and where news leads."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import override
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import visitors
from accounts.clubs.access import for_members
from accounts.models import Member
from accounts.plumbing.share_links import share_link
from accounts.refusal import Refused
from tournaments.clubs.news import calendar_feed, links, notices
from tournaments.clubs.news.mail import subscriptions
from tournaments.clubs.news.mail.forms import MailForm
from tournaments.clubs.news.readers import language_for
from tournaments.models import CalendarFeed, Evening, Subscription


@never_cache
@for_members
def alerts(request: HttpRequest, member: Member) -> HttpResponse:
    subscription = Subscription.objects.filter(member=member).select_related("member__user").first()
    if "HX-Request" in request.headers:
        return render(request, "clubs/news/mail_state.html", {"member": member, "subscription": subscription})
    form = MailForm(
        request.POST if request.method == "POST" else None, initial=vars(subscription) if subscription else {}
    )
    if form.is_valid():
        try:
            is_on = subscriptions.choose(member=member, **form.cleaned_data)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, _("Saved.") if is_on else _("This club will send you no mail."))
            return redirect("club_alerts", member.club.code)
    feed = CalendarFeed.objects.filter(member=member).first()
    address = share_link(request, reverse("club_calendar", args=[feed.token])) if feed else None
    context = {
        "member": member,
        "form": form,
        "subscription": subscription,
        "site_sends_mail": subscriptions.site_sends_mail(),
        "feed": feed,
        "feed_address": address,
        "webcal_link": address and f"webcal:{address.link.partition(':')[2]}",
    }
    return render(request, "clubs/news/alerts.html", context)


@require_POST
@for_members
def ask_again(request: HttpRequest, member: Member) -> HttpResponse:
    try:
        subscriptions.ask_again(member=member)
        messages.success(request, _("A link is on its way."))
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("club_alerts", member.club.code)


@require_POST
@for_members
def change_feed(request: HttpRequest, member: Member) -> HttpResponse:
    if request.POST.get("do") == "start":
        calendar_feed.start(member=member)
    elif request.POST.get("do") == "renew":
        calendar_feed.renew(member=member, token_shown=request.POST.get("shown", "").replace("\0", ""))
        messages.success(request, _("Your calendar has a new address. The old one no longer works."))
    elif request.POST.get("do") == "stop":
        calendar_feed.stop(member=member)
        messages.success(request, _("Your calendar’s address no longer works."))
    return redirect("club_alerts", member.club.code)


@require_safe
@never_cache
def calendar(request: HttpRequest, token: str) -> HttpResponse:
    if (member := calendar_feed.reader_of(token)) is None:
        raise Http404
    with override(language_for(member, member.calendar_feed.language)):
        feed = calendar_feed.feed_of(member.club, origin=share_link(request, "/").link.removesuffix("/"))
    return HttpResponse(feed, "text/calendar; charset=utf-8", headers={"X-Robots-Tag": "noindex"})


@require_safe
@login_required
def evening_link(request: HttpRequest, evening_id: int) -> HttpResponse:
    evenings = Evening.objects.visible_to(visitors.member(request)).filter(pk=evening_id)
    if (evening := evenings.select_related("club", "tournament", "table").first()) is None:
        return render(request, "clubs/news/not_a_member.html", status=404)
    page = links.page_of(evening)
    return redirect(f"{page}#evening-{evening.pk}" if page == evening.club.get_absolute_url() else page)


@require_POST
@login_required
def dismiss_notice(request: HttpRequest, headline_id: int, edition: int) -> HttpResponse:
    notices.dismiss(user=visitors.member(request), headline_id=headline_id, edition=edition)
    return HttpResponse()
