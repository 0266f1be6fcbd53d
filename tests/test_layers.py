"""Templates and addresses keep to the layers too. import-linter sees only Python's imports."""

import re
import tomllib
from pathlib import Path

import pytest
from django.apps import apps

from tests.serving import CHECKOUT

CONTRACTS = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"]
LAYERS = [name for layer in CONTRACTS[0]["layers"] for name in layer.split(" | ")]
APPS = [app for name in LAYERS for app in apps.get_app_configs() if app.name == name]


def files_of(app, *patterns):
    return [path for pattern in patterns for path in Path(app.path).rglob(pattern)]


def templates_of(app):
    return {path.as_posix().partition("/templates/")[2] for path in files_of(app, "templates/**/*.html")}


def names_of(app):
    """Patterns for the ways to name one of its routes or tag libraries."""
    texts = [path.read_text() for path in files_of(app, "urls.py")]
    spaces = [name for text in texts for name in re.findall(r'(?:app_name = |urls_namespace=)"(\w+)"', text)]
    libraries = [path.stem for path in files_of(app, "templatetags/[a-z]*.py")]
    return [
        *(rf"""["']{space}:[\w-]+["']""" for space in spaces),
        *(rf"{{% load [^%]*\b{name}\b" for name in libraries),
    ]


@pytest.mark.parametrize("app", APPS[1:], ids=lambda app: app.name)
def test_an_app_names_no_route_tag_or_template_of_one_above_it(app):
    above, rest = APPS[: APPS.index(app)], APPS[APPS.index(app) :]
    # The site's frame, its error page and Django's own form templates are for every app.
    own = {"base.html", "429.html", "django/forms/errors.html"}.union(*map(templates_of, rest))
    theirs = set().union(*map(templates_of, above)) - own
    upward = re.compile(
        "|".join([*(name for each in above for name in names_of(each)), *(f'"{name}"' for name in theirs)])
    )
    found = {str(path): upward.findall(path.read_text()) for path in files_of(app, "*.html", "*.py")}
    assert {path: names for path, names in found.items() if names} == {}


def test_a_higher_app_is_installed_first_so_that_its_templates_override():
    assert [app for app in apps.get_app_configs() if app in APPS] == APPS


def test_every_block_that_an_override_fills_is_in_the_template_that_it_extends():
    """Django passes over a block that the extended template lacks, so a renamed one would vanish with no error."""
    blocks = {}
    for app in reversed(APPS):
        for path in files_of(app, "templates/**/*.html"):
            name, text = path.as_posix().partition("/templates/")[2], path.read_text()
            own = set(re.findall(r"{% block (\w+)", text))
            if text.startswith(f'{{% extends "{name}" %}}'):
                assert own <= blocks.get(name, set()), path
            blocks.setdefault(name, own)
