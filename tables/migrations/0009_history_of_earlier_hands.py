from django.db import migrations


class Migration(migrations.Migration):
    """Hands that are already stored join the queue, and are counted like any other."""

    dependencies = [("tables", "0008_history")]
    operations = [
        migrations.RunSQL(
            "INSERT INTO tables_uncountedhand (hand_id) SELECT id FROM tables_storedhand",
            migrations.RunSQL.noop,
        )
    ]
