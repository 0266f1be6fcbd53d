from typing import Any

from django.db import migrations, models


def follow_pairings(apps: Any, schema_editor: Any) -> None:
    """Whoever has turned pairings off gets no new kind of e-mail unasked."""
    apps.get_model("accounts", "User").objects.filter(mail_pairings=False).update(mail_deadlines=False)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_email")]

    operations = [
        migrations.AddField(model_name="user", name="mail_deadlines", field=models.BooleanField(default=True)),
        migrations.AddField(
            model_name="user",
            name="time_zone",
            field=models.CharField(
                blank=True, help_text="For times in e-mail. Empty for each event's own.", max_length=64
            ),
        ),
        migrations.RunPython(follow_pairings, migrations.RunPython.noop),
    ]
