"""New names in the code alone. The tables stay as they are."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("jobs", "0004_long_jobs")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameModel("Parcel", "FilePiece"),
                migrations.AlterModelTable("FilePiece", "jobs_parcel"),
                migrations.RenameModel("KeyPrint", "KeyFingerprint"),
                migrations.AlterModelTable("KeyFingerprint", "jobs_keyprint"),
                migrations.AlterField(
                    "LongJob",
                    "sent",
                    models.CharField(blank=True, help_text="The key of the temporary file that it works on.", max_length=32),
                ),
                migrations.AlterField(
                    "LongJob",
                    "made",
                    models.CharField(blank=True, help_text="The key of the temporary file that it made.", max_length=32),
                ),
                migrations.AlterField(
                    "LongJob",
                    "file_name",
                    models.TextField(blank=True, help_text="If that temporary file is for downloading."),
                ),
            ]
        )
    ]
