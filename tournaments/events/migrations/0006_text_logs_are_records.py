from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

SIDES = ("corp", "runner")


def move_audits(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """The first release had one kind of record, jinteki.net's text log, and kept what it showed in `setup`."""
    logs = apps.get_model("play", "GameLog").objects.using(schema_editor.connection.alias)
    partial = apps.get_model("events", "Upload").objects.filter(partial=True).values("log")
    for pk, setup in list(logs.filter(pk__in=partial, kind="log").values_list("pk", "setup")):
        recorded = None
        if setup:
            players, played = setup["players"], setup["played"]
            recorded = {
                "game": setup["game"],
                "title": "jinteki.net log",
                "place": "line",
                "seats": [{"handle": players.get(side, ""), "side": side, "played": played.get(side)} for side in SIDES],
                "winner": SIDES.index(setup["winner"]) if setup["winner"] else None,
            }
        logs.filter(pk=pk).update(kind="text", recorded=recorded)


class Migration(migrations.Migration):
    dependencies = [("events", "0005_records"), ("play", "0003_records")]

    operations = [migrations.RunPython(move_audits, migrations.RunPython.noop)]
