"""Django's admin app, configured to use `StaffSite`."""

from django.contrib.admin import apps


class AdminConfig(apps.AdminConfig):
    default_site = "config.staff.site.StaffSite"
