from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0021_bomb_pots_in_totals"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="has_dropped_deck",
            field=models.BooleanField(default=False, help_text="One that was pledged for the next hand."),
        ),
    ]
