from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("topcut", "0001_initial"), ("events", "0004_keyed_receipts")]

    operations = [
        # In SQL, since saving a receipt through its model would replace `at`.
        migrations.RunSQL(
            """
            INSERT INTO events_receipt (digest, request, location, made, "at")
            SELECT "key", request, '', made, "at" FROM topcut_keyedwrite
            """,
            migrations.RunSQL.noop,
        ),
        migrations.DeleteModel("KeyedWrite"),
    ]
