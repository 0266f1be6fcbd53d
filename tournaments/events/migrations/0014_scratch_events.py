from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("cards", "0003_added_games"),
        ("events", "0013_published_standings"),
    ]

    operations = [
        migrations.AddField(
            model_name="event",
            name="discard_after",
            field=models.DateTimeField(
                blank=True,
                help_text="Only for a scratch event, which holds rows for an import or a deletion.",
                null=True,
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("discard_after__isnull", False)), fields=["discard_after"], name="scratch_events"
            ),
        ),
    ]
