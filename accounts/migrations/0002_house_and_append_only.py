from django.db import migrations

from accounts.append_only import append_only


def open_house(apps, editor):
    apps.get_model("accounts", "Wallet").objects.using(editor.connection.alias).create(kind="house")


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]
    operations = [
        migrations.RunPython(open_house, migrations.RunPython.noop),
        append_only("accounts_transfer"),
    ]
