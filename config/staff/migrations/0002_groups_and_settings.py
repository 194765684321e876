from django.contrib.auth.management import create_permissions
from django.db import migrations

SUPPORT = """
    view_user view_transfer adjust_credits restrain_user see_leads view_table change_table view_storedhand
    view_chatreport change_chatreport view_tournament view_auditrun
""".split()
DIRECTORS = """
    direct view_tournament view_table change_spinodds add_standingevent change_standingevent view_standingevent
    add_savedstructure change_savedstructure delete_savedstructure view_savedstructure
    add_flavour change_flavour delete_flavour view_flavour
""".split()
ADMINISTRATORS = """
    add_user change_user delete_user ban_user view_group view_logentry add_auditrun
    view_sitesettings change_sitesettings
""".split()
GROUPS = {"Support": SUPPORT, "Directors": DIRECTORS, "Administrators": SUPPORT + DIRECTORS + ADMINISTRATORS}


def add(apps, editor):
    # Django makes permissions only after all migrations have run, and only for an app with a module of models.
    for app in apps.get_app_configs():
        app.models_module = True
        create_permissions(app, verbosity=0, apps=apps)
        app.models_module = None
    permissions = apps.get_model("auth", "Permission").objects
    for name, codenames in GROUPS.items():
        group, _ = apps.get_model("auth", "Group").objects.get_or_create(name=name)
        group.permissions.add(*(permissions.get(codename=codename) for codename in codenames))
    apps.get_model("accounts", "User").objects.filter(groups__name="Directors").update(is_staff=True)
    apps.get_model("accounts", "SiteSettings").objects.get_or_create(pk=1)


class Migration(migrations.Migration):
    dependencies = [
        ("staff", "0001_initial"),
        ("accounts", "0005_site_settings_and_sanctions"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("tables", "0013_holds_and_addresses"),
        ("tournaments", "0004_odds_structures_and_maintenance"),
    ]
    operations = [migrations.RunPython(add, migrations.RunPython.noop)]
