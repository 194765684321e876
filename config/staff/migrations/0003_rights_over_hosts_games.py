from django.contrib.auth.management import create_permissions
from django.db import migrations


def add(apps, editor):
    # Django makes permissions only after all migrations have run, and only for an app with a module of models.
    tables = apps.get_app_config("tables")
    tables.models_module = True
    create_permissions(tables, verbosity=0, apps=apps)
    tables.models_module = None
    rights = apps.get_model("auth", "Permission").objects.filter(
        codename__in=["view_owngame", "delete_owngame"]
    )
    for group in apps.get_model("auth", "Group").objects.filter(name__in=["Support", "Administrators"]):
        group.permissions.add(*rights)


class Migration(migrations.Migration):
    dependencies = [("staff", "0002_groups_and_settings"), ("tables", "0020_own_games")]
    operations = [migrations.RunPython(add, migrations.RunPython.noop)]
