import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import tournaments.jobs.models


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0003_key_print"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        # A parcel was one row, and lasts a day at most.
        migrations.DeleteModel(name="Parcel"),
        migrations.CreateModel(
            name="LongJob",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(default=tournaments.jobs.models.random_key, max_length=32, unique=True)),
                ("title", models.TextField()),
                ("back", models.TextField(help_text="The address of the page that it was started from.")),
                ("function", models.CharField(help_text="A dotted path.", max_length=200)),
                ("arguments", models.JSONField(default=dict)),
                ("request", models.CharField(help_text="A digest of its function, arguments and file.", max_length=64)),
                (
                    "sent",
                    models.CharField(blank=True, help_text="The key of the parcel that it works on.", max_length=32),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("running", "Running"),
                            ("cancelling", "Cancelling"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                            ("cancelled", "Cancelled"),
                        ],
                        db_index=True,
                        default="waiting",
                        max_length=12,
                    ),
                ),
                ("changed", models.DateTimeField(default=django.utils.timezone.now)),
                ("message", models.TextField(blank=True, help_text="What came of it.")),
                ("notes", models.JSONField(default=list, help_text="Warnings, or the reasons why it failed.")),
                ("url", models.TextField(blank=True, help_text="Where its result is.")),
                ("made", models.CharField(blank=True, help_text="The key of the parcel that it made.", max_length=32)),
                ("file_name", models.TextField(blank=True, help_text="If that parcel is for downloading.")),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="long_jobs",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Parcel",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("owner", models.CharField(db_index=True, max_length=100)),
                ("key", models.CharField(max_length=32)),
                ("number", models.PositiveIntegerField()),
                ("is_last", models.BooleanField()),
                ("left", models.DateTimeField(db_index=True)),
                ("content", models.BinaryField()),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("key", "number"), name="one_piece_per_number")],
            },
        ),
    ]
