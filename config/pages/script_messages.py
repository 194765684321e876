"""The scripts' messages in one language, at an address that changes with them."""

from django.conf import settings
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.utils import translation
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from accounts.languages.choice import is_offered

_catalogue = JavaScriptCatalog.as_view(packages=["config"])


@require_safe
def script_messages(request: HttpRequest, version: str, language: str) -> HttpResponseBase:
    if not is_offered(language):
        raise Http404
    with translation.override(language):
        response = _catalogue(request)
    response["Content-Language"] = language
    if version == settings.PAGE_VERSION and not settings.DEBUG:
        response["Cache-Control"] = "max-age=31536000, public, immutable"
    return response
