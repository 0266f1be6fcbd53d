from typing import Any

from django.db import migrations


def seat_sealed_events(apps: Any, schema_editor: Any) -> None:
    apps.get_model("events", "Event").objects.filter(preset="cyberpunk-sealed", format="sealed").update(
        limited="sealed", build_minutes=30
    )


class Migration(migrations.Migration):
    dependencies = [("events", "0015_store_week")]

    operations = [migrations.RunPython(seat_sealed_events, migrations.RunPython.noop)]
