from django.db import migrations

from accounts.append_only import append_only


class Migration(migrations.Migration):
    dependencies = [("tables", "0001_initial")]
    operations = [append_only("tables_storedhand"), append_only("tables_handplayer")]
