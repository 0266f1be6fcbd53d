"""New names in the code alone. The tables stay as they are."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("play", "0004_routine_questions")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameModel("Rung", "LadderEntry"),
                migrations.AlterModelTable("LadderEntry", "play_rung"),
            ]
        )
    ]
