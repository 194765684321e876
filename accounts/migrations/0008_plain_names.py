"""New names in Python. The table and the column keep theirs."""

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0007_held_names_and_unfinished_removals")]

    operations = [
        migrations.AlterModelTable("sighting", "accounts_sighting"),
        migrations.RenameModel("Sighting", "LastSeen"),
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    "lastseen",
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="last_seen",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                migrations.RenameField("user", "address_mark", "ip_hash"),
                migrations.AlterField(
                    "user",
                    "ip_hash",
                    models.CharField(
                        blank=True,
                        db_column="address_mark",
                        editable=False,
                        help_text="Where they last sat down from.",
                        max_length=16,
                    ),
                ),
            ]
        ),
    ]
