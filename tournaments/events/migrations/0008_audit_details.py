import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0007_entry_stamp"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="auditentry",
            name="by",
            field=models.JSONField(
                default=str, help_text="A reference to the account or member that made the change."
            ),
        ),
        migrations.AddField(
            model_name="auditentry",
            name="action",
            field=models.TextField(default="", help_text="A sentence with a {} for each of the details."),
        ),
        migrations.AddField(
            model_name="auditentry",
            name="details",
            field=models.JSONField(default=list, help_text="Values, and references to people."),
        ),
        migrations.AddField(
            model_name="auditentry",
            name="before",
            field=models.JSONField(default=str, help_text="What the change replaced, stored like one of the details."),
        ),
        migrations.CreateModel(
            name="RemovedMember",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("member_id", models.BigIntegerField()),
                ("name", models.TextField()),
                ("entry_id", models.BigIntegerField()),
                ("entry_name", models.TextField()),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="removed_members", to="events.event"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="removed_members",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={"ordering": ["pk"]},
        ),
        migrations.CreateModel(
            name="FlaggedText",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "place",
                    models.CharField(help_text="The kind of text, such as an announcement or a ruling.", max_length=20),
                ),
                ("row", models.BigIntegerField(help_text="The id of the row that holds it.")),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="flagged_texts", to="events.event"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [models.UniqueConstraint(fields=("event", "place", "row"), name="one_flag_per_text")],
            },
        ),
    ]
