"""Turn the names in the audit trail's prose into references. Every line reads exactly as it did."""

import re
from typing import Any

from django.db import migrations

RENAMED = re.compile(r": set name to (.+)\.$")
REMOVED = re.compile(r"Removed (?!a question\.$|the Discord webhook\.$)(.+)\.")
JOINED = re.compile(r"Claimed the entry of (.+)\.|(.+) signed up\.")
STAFF = re.compile(r"(\S+) is (now \w+|no longer on the staff)\.")
DECK = re.compile(r"(Registered a deck for|Accepted, with its problems, a deck for|Withdrew the deck of) ")
DETAIL = re.compile(r"(.+: set (?:name|group) to )(.*)\.")
# Lines of these kinds end in free text, and what they replaced is free text too.
FREE_TEXT = re.compile(
    r"Announced: |Set (?!the Discord)[\w ]+? to |Asks |Seeded from the season |Withdrew an? .*|Removed a question\."
    r"|(?:Warning|Game loss|Match loss|Disqualification) for .+?: "
)
WORD_OR_MARK = re.compile(r"\w+|\W")


def typed(text: str, about: Any = None, spelling: bool = False) -> Any:
    return {"typed": text, "about": about, "spelling": spelling} if text else ""


class Trail:
    """One event's lines, taken from the newest back, so that each name means whom it meant at the time."""

    def __init__(self, apps: Any, event_id: int) -> None:
        self.event_id = event_id
        self.users = apps.get_model("accounts", "User").objects
        self.removed_members = apps.get_model("events", "RemovedMember").objects
        self.entries: dict[str, Any] = {}
        self.members: dict[str, Any] = {}
        self.removed: dict[Any, Any] = {}
        self.lengths: set[int] = set()
        members = apps.get_model("events", "Member").objects.filter(entry__event=event_id)
        for pk, name, entry, entry_name in members.values_list("pk", "name", "entry", "entry__name"):
            self.learn(self.members, name, {"member": pk})
            self.learn(self.entries, entry_name, {"entry": entry})

    def learn(self, names: dict[str, Any], name: str, detail: Any) -> None:
        # A "name" with no letter could pass for a score.
        if any(map(str.isalpha, name)):
            names[name] = detail
            self.lengths.add(len(WORD_OR_MARK.findall(name)))

    def referring(self, text: str) -> tuple[str, list[Any]]:
        """The text with a {} for each name, the longest first, and the references that go there."""
        words, action, details, at = WORD_OR_MARK.findall(text), "", [], 0
        lengths = sorted(self.lengths, reverse=True)
        while at < len(words):
            for length in lengths:
                name = "".join(words[at : at + length])
                if detail := self.entries.get(name) or self.members.get(name):
                    action, at = action + "{}", at + length
                    details.append(detail)
                    break
            else:
                action, at = action + words[at].replace("{", "{{").replace("}", "}}"), at + 1
        return action, details

    def convert(self, line: Any) -> None:
        self.look_back(line)
        line.by = self.members.get(line.who) or self.entries.get(line.who) or line.who
        if line.user_id:
            line.by = {"account": line.user_id}
        if line.what.startswith("Imported "):
            line.action, line.details = "Imported {}", [line.what.removeprefix("Imported ")]
        elif found := FREE_TEXT.match(line.what):
            action, details = self.referring(found[0])
            line.action, line.details = action + "{}", [*details, typed(line.what[found.end() :])]
            line.before = typed(line.old)
        elif (found := STAFF.fullmatch(line.what)) and (user := self.users.filter(username=found[1]).first()):
            line.action, line.details, line.before = "{} is {}.", [{"account": user.pk}, found[2]], line.old
        elif found := DETAIL.fullmatch(line.what):
            action, details = self.referring(found[1])
            about = subject(details), found[1].endswith("name to ")
            line.action, line.details = action + "{}.", [*details, typed(found[2], *about)]
            line.before = typed(line.old, *about)
        else:
            line.action, line.details = self.referring(line.what)
            action, details = self.referring(line.old)
            line.before = {"action": action, "details": details} if details else line.old
            if DECK.match(line.what):
                line.before = typed(line.old, subject(line.details))

    def look_back(self, line: Any) -> None:
        """Learn the names that this line did away with."""
        if found := RENAMED.search(line.what):
            new = " ".join(found[1].split())
            numbered = (name for name in self.entries if re.fullmatch(rf"{re.escape(new)} \(\d+\)", name))
            if name := new if new in self.entries else next(numbered, ""):
                self.members.pop(name, None)
                self.learn(self.entries, line.old, typed(line.old, subject([self.entries.pop(name)]), spelling=True))
        elif found := REMOVED.fullmatch(line.what):
            # Its ids are lost. No real row has a negative one.
            self.removed[-line.pk] = self.removed_members.create(
                event_id=self.event_id, member_id=-line.pk, entry_id=-line.pk, name=found[1], entry_name=found[1]
            )
            self.learn(self.entries, found[1], {"entry": -line.pk})
        elif found := JOINED.fullmatch(line.what):
            entry = subject([self.entries.get(found[1] or found[2])]) or {}
            if removed := self.removed.pop(entry.get("entry"), None):
                removed.user_id = line.user_id
                removed.save()


def subject(details: list[Any]) -> Any:
    """The reference to the first person among the details, also when that is an earlier spelling."""
    return details[0].get("about", details[0]) if details and details[0] else None


def refer(apps: Any, schema_editor: Any) -> None:
    lines = apps.get_model("events", "AuditEntry").objects
    for event_id in list(apps.get_model("events", "Event").objects.values_list("pk", flat=True)):
        trail, stored = Trail(apps, event_id), list(lines.filter(event=event_id).order_by("-pk"))
        for line in stored:
            trail.convert(line)
        fields = ["by", "action", "details", "before"]
        lines.bulk_create(stored, 500, update_conflicts=True, unique_fields=["pk"], update_fields=fields)


class Migration(migrations.Migration):
    dependencies = [("events", "0008_audit_details"), ("accounts", "0003_email")]

    operations = [migrations.RunPython(refer)]
