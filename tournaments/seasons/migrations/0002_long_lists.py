import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0013_published_standings"),
        ("leagues", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="LikelyDuplicate",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("why", models.CharField(max_length=40)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="StoredFinishes",
            fields=[
                (
                    "event",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="stored_finishes",
                        serialize=False,
                        to="events.event",
                    ),
                ),
                ("version", models.PositiveIntegerField(help_text="The event's, when they were worked out.")),
                ("layout", models.PositiveSmallIntegerField()),
                ("rows", models.JSONField(help_text="For each entry, its id and then the fields of a `Finish`.")),
            ],
        ),
        migrations.AddField(
            model_name="playerlist",
            name="changed",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="playerlist",
            name="compared",
            field=models.DateTimeField(help_text="The change as of which its likely duplicates are stored.", null=True),
        ),
        migrations.AlterField(
            model_name="listing",
            name="stale",
            field=models.BooleanField(default=False, help_text="The event has yet to hear of a change."),
        ),
        migrations.AddIndex(
            model_name="listing",
            index=models.Index(condition=models.Q(("stale", True)), fields=["player_list"], name="stale_listings"),
        ),
        migrations.AddIndex(
            model_name="regular",
            index=models.Index(fields=["player_list", "key", "removed", "merged_into"], name="regulars_by_key"),
        ),
        migrations.AddIndex(
            model_name="regular",
            index=models.Index(
                condition=models.Q(("former_names", []), _negated=True), fields=["player_list"], name="renamed_regulars"
            ),
        ),
        migrations.AddIndex(
            model_name="regular",
            index=models.Index(
                condition=models.Q(("merged_into__isnull", False)), fields=["player_list"], name="merged_regulars"
            ),
        ),
        migrations.AddField(
            model_name="likelyduplicate",
            name="kept",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="leagues.regular"
            ),
        ),
        migrations.AddField(
            model_name="likelyduplicate",
            name="other",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="leagues.regular"
            ),
        ),
        migrations.AddField(
            model_name="likelyduplicate",
            name="player_list",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="likely_duplicates", to="leagues.playerlist"
            ),
        ),
    ]
