"""The manual's links, and the pages that code names, lead somewhere."""

import re
from functools import cache

import pytest

from tests.serving import APPS, CHECKOUT

PAGES = sorted([*CHECKOUT.glob("*.md"), *(CHECKOUT / "docs").rglob("*.md")])


@cache
def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each link into the project, as its file and its anchor."""
    for target in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        if "://" not in target:
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(CHECKOUT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert [(path, to) for path, to in links(page) if not path.exists() or (to and to not in anchors(path))] == []


def test_every_page_and_picture_is_linked_from_another_page():
    linked = {path for page in PAGES for path, _ in links(page) if path != page}
    assert {path for path in (CHECKOUT / "docs").rglob("*") if path.is_file()} - linked == set()


def test_the_guides_stay_short_enough_to_read_whole():
    words = sum(len(page.read_text("utf-8").split()) for page in (CHECKOUT / "docs/guides").rglob("*.md"))
    assert 0 < words < 12_000, "Move limits and special cases to docs/reference."


def test_every_page_that_the_code_names_is_there():
    folders = [CHECKOUT / name for name in (*APPS, "engine", "deploy", "benchmarks")]
    kinds = {".py", ".html", ".service", ".conf", ".sh"}
    files = [CHECKOUT / "compose.yaml", *(path for each in folders for path in each.rglob("*") if path.suffix in kinds)]
    named = {name for path in files for name in re.findall(r"\bdocs/[\w/-]+\.md", path.read_text("utf-8"))}
    assert named
    assert {name for name in named if not (CHECKOUT / name).exists()} == set()
