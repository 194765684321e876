from django.contrib.auth.management import create_permissions
from django.db import migrations

SUPPORT = ["view_club", "change_club"]
GROUPS = {"Support": SUPPORT, "Administrators": [*SUPPORT, "delete_club"]}


def add(apps, editor):
    # Django makes permissions only after all migrations have run, and only for an app with a module of models.
    accounts = apps.get_app_config("accounts")
    accounts.models_module = True
    create_permissions(accounts, verbosity=0, apps=apps)
    accounts.models_module = None
    rights = apps.get_model("auth", "Permission").objects
    for group in apps.get_model("auth", "Group").objects.filter(name__in=GROUPS):
        group.permissions.add(*rights.filter(codename__in=GROUPS[group.name]))


class Migration(migrations.Migration):
    dependencies = [("staff", "0003_rights_over_hosts_games"), ("accounts", "0009_clubs")]
    operations = [migrations.RunPython(add, migrations.RunPython.noop)]
