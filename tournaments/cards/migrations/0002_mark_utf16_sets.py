"""Release 0.1.0 took a set for UTF-16 if a third of its bytes were zero. chardet looks only at a file's start, and misses
one that starts with much Japanese or Russian. A byte order mark settles it, and leaves the hash that logs use as it is.
"""

import codecs
import hashlib
from typing import Any

from django.db import migrations

MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)


def add_marks(apps: Any, schema_editor: Any) -> None:
    contents, sets = apps.get_model("cards", "CardContent").objects, apps.get_model("cards", "CardSet").objects
    for digest in set(sets.filter(kind__in=["site_set", "own_set"]).values_list("content", flat=True)):
        content = bytes(contents.get(pk=digest).content)
        if content.startswith(MARKS) or content.count(0) <= len(content) / 3:
            continue
        is_little_endian = content[1::2].count(0) > content[::2].count(0)
        content = (codecs.BOM_UTF16_LE if is_little_endian else codecs.BOM_UTF16_BE) + content
        marked, _ = contents.get_or_create(digest=hashlib.sha256(content).hexdigest(), defaults={"content": content})
        sets.filter(content=digest).update(content=marked)
        contents.filter(pk=digest).delete()


class Migration(migrations.Migration):
    dependencies = [("cards", "0001_initial")]
    operations = [migrations.RunPython(add_marks, migrations.RunPython.noop)]
