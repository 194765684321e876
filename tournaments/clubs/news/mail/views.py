"""The pages that links in a club's mail lead to. They need no log-in, and name no club.

A mail scanner opens every link, so only a POST changes anything.
"""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from tournaments.clubs.news.mail import subscriptions
from tournaments.models import Subscription


@never_cache
def confirm(request: HttpRequest, token: str) -> HttpResponse:
    subscription = subscriptions.awaiting(token)
    if subscription and request.method == "POST":
        subscriptions.confirm(subscription)
        subscription.is_confirmed = True
    context = {"subscription": subscription}
    return render(request, "clubs/news/confirm.html", context, status=200 if subscription else 404)


@never_cache
@csrf_exempt
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """A mail program's own button posts here with no cookie (RFC 8058), so the secret address is the only proof."""
    if request.method == "POST":
        subscriptions.unsubscribe(token=token)
    is_subscribed = Subscription.objects.filter(token=token).exists()
    return render(request, "clubs/news/unsubscribe.html", {"is_subscribed": is_subscribed})
