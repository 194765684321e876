from django.db import migrations

STANDING = [
    {"name": "Quick six", "players": 6, "entry": 200},
    {"name": "Heads-up duel", "players": 2, "entry": 500},
    {"name": "Omaha six", "players": 6, "entry": 200, "game_key": "omaha"},
    {"name": "Nine, people only", "players": 9, "entry": 500, "bots_fill": False},
    *(
        {"name": f"Spin {entry:,}", "players": 3, "entry": entry, "is_spin": True}
        for entry in (100, 500, 1000)
    ),
]


def add(apps, editor):
    # Django makes permissions only after all migrations have run.
    kind, _ = apps.get_model("contenttypes", "ContentType").objects.get_or_create(
        app_label="tournaments", model="tournament"
    )
    permission, _ = apps.get_model("auth", "Permission").objects.get_or_create(
        content_type=kind,
        codename="direct",
        defaults={"name": "Can schedule and direct public events, and guarantee a pool"},
    )
    apps.get_model("auth", "Group").objects.get_or_create(name="Directors")[0].permissions.add(permission)
    for fields in STANDING:
        apps.get_model("tournaments", "StandingEvent").objects.create(**fields)


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0001_initial"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]
    operations = [migrations.RunPython(add, migrations.RunPython.noop)]
