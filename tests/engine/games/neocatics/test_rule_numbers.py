import re
from pathlib import Path

from tests.reference import SHARED, needs_shared


def numbers_tested():
    sources = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    prefixes = re.findall(r"^def test_((?:(?:nc|r)\d\d_)+)", sources, re.M)
    return {f"NC-{word.removeprefix('nc').upper()}" for prefix in prefixes for word in prefix.split("_") if word}


@needs_shared
def test_every_rule_and_ruling_has_a_test_that_names_it():
    numbers = set(re.findall(r"^- \*\*(NC-R?\d\d)\*\*", (SHARED / "games/neocatics/rules.md").read_text("utf-8"), re.M))
    assert len(numbers) == 75 + 56
    assert sorted(numbers - numbers_tested()) == [], "these have no test"
    assert sorted(numbers_tested() - numbers) == [], "these are not rules"
