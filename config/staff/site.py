"""The admin site: its menu, log-in and front page."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import path, reverse

from accounts import site
from accounts.models import User
from accounts.visitors import member

SECTIONS = {
    "Players": ["user", "club", "transfer", "chatreport", "leads"],
    "Tables": ["table", "storedhand", "flavour", "owngame"],
    "Tournaments": ["tournament", "standingevent", "spinodds", "savedstructure"],
    "The site": ["sitesettings", "auditrun", "logentry", "group"],
}
MENU_NAMES = {"transfer": "Ledger", "logentry": "Staff log"}

_NO_RIGHT = (
    "Your groups do not allow it, or it concerns your own account or other staff. Ask an administrator."
)


class StaffSite(admin.AdminSite):
    """The admin site. Like its models' pages, the front page and the leads register themselves with it."""

    front_page: Callable[[User], dict[str, Any]]
    leads_page: Callable[[HttpRequest], HttpResponse]

    index_title = "The site just now"
    index_template = "admin/staff/front.html"

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        name = site.name()
        return super().each_context(request) | {"site_header": name, "site_title": name}

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        """Show a refusal inside the admin, where the site's own page would lead to the lobby."""

        @wraps(view)
        def refusing_in_place(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            try:
                return view(request, *args, **kwargs)
            except PermissionDenied:
                context = self.each_context(request) | {"title": "That is not open to you", "note": _NO_RIGHT}
                return TemplateResponse(request, "admin/staff/panels_page.html", context, status=403)

        return super().admin_view(refusing_in_place, cacheable)

    def get_urls(self) -> list[Any]:

        # `view_on_site` leads any member of staff to any row's address, and a code or a share link is its own key.
        usual = [url for url in super().get_urls() if getattr(url, "name", "") != "view_on_site"]
        return [path("leads/", self.admin_view(self.leads_page), name="leads"), *usual]

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:

        return super().index(request, self.front_page(member(request)))

    def app_index(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        """Redirect Django's breadcrumbs to the front page, which has every link."""
        return redirect("admin:index")

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        """Redirect to the site's one log-in page, with its limits and its way to reset a password."""

        if self.has_permission(request):
            return redirect("admin:index")
        if request.user.is_authenticated:
            messages.info(request, "The admin is for staff. Log in as one of them.")
        return redirect_to_login(request.GET.get("next") or reverse("admin:index"))

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        """List the pages by subject, where Django would list them by app."""
        apps = super().get_app_list(request)
        pages = {page["object_name"].lower(): page for app in apps for page in app["models"]}
        for name in pages.keys() & MENU_NAMES.keys():
            pages[name]["name"] = MENU_NAMES[name]
        if "tournament" in pages and request.user.has_perm("tournaments.direct"):
            pages["tournament"]["add_url"] = reverse("new_tournament")
        if request.user.has_perm("accounts.see_leads"):
            pages["leads"] = {
                "name": "Leads on cheating",
                "object_name": "Leads",
                "admin_url": reverse("admin:leads"),
            }
        sections = {
            title: [pages[name] for name in names if name in pages] for title, names in SECTIONS.items()
        }
        return [
            {
                "name": title,
                "app_label": f"section-{number}",
                "app_url": found[0]["admin_url"],
                "models": found,
            }
            for number, (title, found) in enumerate(sections.items())
            if found
        ]
