from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("events", "0009_audit_references")]

    operations = [migrations.RemoveField(model_name="auditentry", name=name) for name in ("who", "what", "old")]
