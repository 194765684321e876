"""New names and help texts in Python. The tables and columns stay as they are."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0017_starts_and_site_number")]

    operations = [
        migrations.AlterModelTable("pulse", "tables_pulse"),
        migrations.RenameModel("Pulse", "Heartbeat"),
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RemoveIndex("seat", "seats_with_an_address"),
                migrations.RenameField("seat", "address_mark", "ip_hash"),
                migrations.AlterField(
                    "seat",
                    "ip_hash",
                    models.CharField(
                        blank=True,
                        db_column="address_mark",
                        help_text="For leads on cheating.",
                        max_length=16,
                    ),
                ),
                migrations.AddIndex(
                    "seat",
                    models.Index(
                        condition=models.Q(("ip_hash__gt", "")),
                        fields=["left_at"],
                        name="seats_with_an_address",
                    ),
                ),
                migrations.AlterField(
                    "heartbeat",
                    "webs",
                    models.JSONField(
                        default=dict, help_text="Each web process's last heartbeat, as a timestamp."
                    ),
                ),
                migrations.AlterField(
                    "table",
                    "queue",
                    models.JSONField(
                        default=list, help_text="Who waits for a seat: see play/waiting_list.py."
                    ),
                ),
                migrations.AlterField(
                    "table",
                    "banner",
                    models.JSONField(
                        null=True, help_text="What its tournament has it show: see tables/banner.py."
                    ),
                ),
            ]
        ),
    ]
