"""A new name in Python. The table keeps its own."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0007_link_series_and_time_pauses")]

    operations = [
        migrations.AlterModelTable("happening", "tournaments_happening"),
        migrations.RenameModel("Happening", "EventLogLine"),
    ]
