"""The site's root routes."""

from django.contrib import admin
from django.urls import include, path

from accounts.views.preferences import preferences
from config.pages import views
from config.pages.script_messages import script_messages
from config.privacy import views as privacy

urlpatterns = [
    path("", include("tables.urls")),
    path("tournaments/", include("tournaments.urls")),
    path("", include("accounts.clubs.urls")),
    path("", include("tournaments.clubs.urls")),
    path("", include("accounts.previews.urls")),
    path("account/", include("accounts.urls")),
    path("account/data.json", privacy.download, name="own_data"),
    path("account/delete/", privacy.delete_account, name="delete_account"),
    path("preferences/", preferences, name="preferences"),
    path("admin/", admin.site.urls),
    path("healthz", views.health, name="health"),
    path("messages/<slug:version>/<slug:language>.js", script_messages, name="script_messages"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
]
