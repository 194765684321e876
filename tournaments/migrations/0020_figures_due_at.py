from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0019_languages_of_club_news")]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="figures_due_at",
            field=models.DateTimeField(help_text="For the banners of many tables that wait.", null=True),
        ),
    ]
