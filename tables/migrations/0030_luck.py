import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    """Hands that are counted already join the queue for their luck. The rest join it when they are counted."""

    dependencies = [
        ("tables", "0029_puzzle_results"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="LuckTotal",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "user", "kind", "day", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("kind", models.CharField(help_text="As in `GameTotal`.", max_length=10)),
                ("day", models.DateField()),
                ("hands", models.BigIntegerField(default=0)),
                ("net", models.FloatField(default=0)),
                ("all_ins", models.BigIntegerField(default=0)),
                ("luck", models.FloatField(default=0)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="UncountedLuck",
            fields=[
                (
                    "hand",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="tables.storedhand",
                    ),
                ),
                (
                    "is_backlog",
                    models.BooleanField(
                        default=False,
                        help_text="Counted before luck was: it may have no all-in, and its result is in no `LuckTotal`.",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("is_backlog", True)), fields=["hand"], name="backlog_of_luck"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="AllInLuck",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "chips",
                    models.BigIntegerField(
                        help_text="What they took from the pots, less their equity in them."
                    ),
                ),
                (
                    "average_stacks",
                    models.FloatField(help_text="The same, over the mean of the stacks that were dealt in."),
                ),
                (
                    "hand",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tables.storedhand",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tables.table",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["table", "user"], name="luck_at_a_table")],
                "constraints": [models.UniqueConstraint(fields=("user", "hand"), name="each_luck_once")],
            },
        ),
        migrations.RunSQL(
            "INSERT INTO tables_uncountedluck (hand_id, is_backlog) SELECT id, TRUE FROM tables_storedhand "
            "WHERE NOT EXISTS (SELECT 1 FROM tables_uncountedhand WHERE hand_id = tables_storedhand.id)",
            migrations.RunSQL.noop,
        ),
    ]
