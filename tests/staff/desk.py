"""Words for what staff do, through the admin's own pages."""

from uuid import uuid4

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, Permission
from django.urls import reverse

from accounts.models import User
from accounts.models.site import USUAL_WEBHOOK_HOSTS
from tables.play import seat_actions
from tests.support.vocabulary import client_of, known


def staff(group, name=None, *permissions):
    user = known(name or f"Of {group}")
    User.objects.filter(pk=user.pk).update(is_staff=True, is_superuser=group == "Superuser")
    user.groups.set(Group.objects.filter(name=group))
    user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    return User.objects.get(pk=user.pk)


def path_of(row, page="change"):
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_{page}", args=[row.pk])


def last_logged():
    entry = LogEntry.objects.latest("pk")
    return entry.user.name, entry.object_repr, entry.get_change_message()


def every_page():
    """Each list, and every page of its latest row, by the route's name."""
    pages = {"index": reverse("admin:index"), "leads": reverse("admin:leads")}
    for model, model_admin in admin.site._registry.items():
        row = model._default_manager.order_by("pk").last()
        for pattern in model_admin.get_urls():
            wants_row = bool(pattern.pattern.converters)
            if pattern.name and (row or not wants_row):
                pages[pattern.name] = reverse(f"admin:{pattern.name}", args=[row.pk] if wants_row else [])
    return pages


def hand_over(felt, giver, taker, chips):
    table = felt(giver, taker, buy_in=chips + 1000)
    table.deal(button=giver)
    table.act(giver, "raise", chips)
    table.act(taker, "raise", chips + 1000)
    table.act(giver, "fold")
    for name in (giver, taker):
        seat_actions.leave(**table.by(name))


class Desk:
    def __init__(self, group="Administrators", *permissions):
        self.user = staff(group, None, *permissions)
        self.client = client_of(self.user)

    def read(self, path, **query):
        response = self.client.get(path, query, follow=True)
        assert response.status_code == 200
        return response.text

    def send(self, row, step, **fields):
        usual = {"reason": "For a test", "hours": 24, "token": uuid4().hex}
        return self.client.post(path_of(row, step), usual | fields)

    def take(self, row, step, **fields):
        response = self.send(row, step, **fields)
        assert response.status_code == 302, response.text
        assert last_logged()[0] == self.user.name

    def set(self, **changes):
        """The site's settings: these, and the usual for the rest."""
        fields = {"allows_guests": True, "allows_sign_up": True, "webhook_hosts": USUAL_WEBHOOK_HOSTS}
        fields |= changes
        response = self.client.post(reverse("admin:accounts_sitesettings_change", args=[1]), fields)
        assert response.status_code == 302, response.text
