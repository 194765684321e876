"""The page, and the table's dialog, where anybody chooses their language, theme, felt and card back."""

from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh

from accounts import looks
from accounts.languages.choice import chosen_language
from accounts.models import User
from accounts.visitors import visitor


def _languages() -> list[tuple[str, Any]]:
    return [("", _("As my browser")), *settings.LANGUAGES]


class PreferencesForm(forms.Form):
    language = forms.ChoiceField(choices=_languages, required=False)
    theme = forms.ChoiceField(choices=looks.THEMES, required=False)
    felt = forms.ChoiceField(choices=looks.FELTS, required=False)
    back = forms.ChoiceField(choices=looks.BACKS, required=False)


@never_cache
def preferences(request: HttpRequest) -> HttpResponse:
    look, language = looks.look_of(request), chosen_language(request)
    is_part = "HX-Request" in request.headers
    form = PreferencesForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        context = {
            "form": form,
            "chosen": asdict(look) | {"language": language},
            "light_media": looks.LIGHT_MEDIA,
        }
        return render(request, "preferences/form.html" if is_part else "preferences/page.html", context)
    chosen = form.cleaned_data.pop("language") if "language" in request.POST else language
    look = replace(look, **{part: key for part, key in form.cleaned_data.items() if key})
    if not is_part:
        response: HttpResponse = redirect("preferences")
    else:
        response = HttpResponse(status=204) if chosen == language else HttpResponseClientRefresh()
    if user := visitor(request):
        User.objects.filter(pk=user.pk).update(language=chosen)
    _keep(response, settings.LANGUAGE_COOKIE_NAME, chosen)
    _keep(response, looks.COOKIE, look.cookie)
    return response


def _keep(response: HttpResponse, cookie: str, value: str) -> None:
    lasts = settings.SESSION_COOKIE_AGE if value else 0
    response.set_cookie(
        cookie, value, lasts, secure=settings.SESSION_COOKIE_SECURE, httponly=True, samesite="Lax"
    )
