"""The short answer to an htmx form."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import trigger_client_event


def outcome(
    request: HttpRequest, text: str, *, is_refusal: bool = False, back_to: str = "friends"
) -> HttpResponse:
    """One sentence on how a request went, with a `granted` or `refused` event for the form that sent it."""
    if "HX-Request" not in request.headers:
        messages.add_message(request, messages.ERROR if is_refusal else messages.SUCCESS, text)
        return redirect(back_to)
    response = render(request, "friends/outcome.html", {"text": text, "is_refusal": is_refusal})
    return trigger_client_event(response, "refused" if is_refusal else "granted")
