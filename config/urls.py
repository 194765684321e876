from django.contrib import admin
from django.urls import include, path

from config import views

admin.site.site_header = admin.site.site_title = "Fifth Street"

urlpatterns = [
    path("", include("tables.urls")),
    path("tournaments/", include("tournaments.urls")),
    path("account/", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("healthz", views.health, name="health"),
]
