from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0003_settings_declared_once"),
    ]

    operations = [
        migrations.AddField(
            model_name="receipt",
            name="made",
            field=models.JSONField(default=dict, help_text="The ids of whatever an API write made."),
        ),
        migrations.AddField(
            model_name="receipt",
            name="request",
            field=models.CharField(
                blank=True, help_text="A hash of the request that a key was used for.", max_length=64
            ),
        ),
        migrations.AlterField(
            model_name="receipt",
            name="digest",
            field=models.CharField(
                help_text="A hash of the form, or of a caller's key.", max_length=64, primary_key=True, serialize=False
            ),
        ),
        migrations.AlterField(
            model_name="receipt",
            name="location",
            field=models.TextField(blank=True, help_text="The page that a form led to."),
        ),
    ]
