from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0020_own_games"),
    ]

    operations = [
        migrations.AddField(
            model_name="gametotal",
            name="bomb_pots",
            field=models.BigIntegerField(default=0),
        ),
    ]
