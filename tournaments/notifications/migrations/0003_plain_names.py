"""New names in the code alone. The tables stay as they are."""

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("notices", "0002_deadline_mail")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameModel("Letter", "OutgoingEmail"),
                migrations.AlterModelTable("OutgoingEmail", "notices_letter"),
                migrations.RenameModel("Watch", "NoticeProgress"),
                migrations.AlterModelTable("NoticeProgress", "notices_watch"),
                migrations.AlterField(
                    "OutgoingEmail",
                    "user",
                    models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=django.db.models.deletion.CASCADE, related_name="outgoing_emails"),
                ),
                migrations.AlterField(
                    "OutgoingEmail",
                    "event",
                    models.ForeignKey("events.event", on_delete=django.db.models.deletion.CASCADE, null=True, related_name="outgoing_emails"),
                ),
                migrations.AlterField(
                    "NoticeProgress",
                    "event",
                    models.OneToOneField("events.event", on_delete=django.db.models.deletion.CASCADE, related_name="notice_progress"),
                ),
            ]
        )
    ]
