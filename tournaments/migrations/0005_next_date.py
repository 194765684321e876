import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0004_odds_structures_and_maintenance")]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="next_date",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="tournaments.tournament",
            ),
        ),
    ]
