import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0019_languages_of_club_news")]

    operations = [
        migrations.CreateModel(
            name="Rematch",
            fields=[
                (
                    "of",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="tournaments.tournament",
                    ),
                ),
                (
                    "tournament",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournaments.tournament",
                    ),
                ),
                (
                    "terms",
                    models.TextField(
                        help_text="Their fingerprint when it was opened. Its host may edit them since."
                    ),
                ),
            ],
            options={"verbose_name_plural": "rematches"},
        ),
    ]
