"""The parts of a player's page are Jinja templates, which Django's templates include like any other.

The whole room loads that page at once, and Django's own language would take over half of its time. In a `.jinja`
file a method needs its brackets, and no Django template can be included.
"""

from datetime import datetime
from functools import cached_property
from typing import Any

import jinja2
from django.template import Context, Origin, TemplateDoesNotExist, defaultfilters
from django.template.loader import render_to_string
from django.template.loaders import base
from django.template.utils import get_app_template_dirs
from django.urls import reverse
from django.utils import timezone
from markupsafe import Markup

from tournaments.events.templatetags import times


class Loader(base.Loader):
    def get_template(self, template_name: str, skip: object = None) -> Any:
        if not template_name.endswith(".jinja"):
            raise TemplateDoesNotExist(template_name)
        return _Part(self._environment.get_template(template_name))

    @cached_property
    def _environment(self) -> jinja2.Environment:
        environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(get_app_template_dirs("templates")),
            autoescape=True,
            auto_reload=False,
            undefined=jinja2.ChainableUndefined,
        )
        environment.globals |= {
            "countdown": times.countdown,
            "csrf_field": _csrf_field,
            "moment": times.moment,
            "moment_field": _moment_field,
            "url": _url,
        }
        environment.filters |= {
            "capfirst": defaultfilters.capfirst,
            "has_passed": times.has_passed,
            "linebreaksbr": defaultfilters.linebreaksbr,
            "minutes_in_words": times.minutes_in_words,
            "pluralize": defaultfilters.pluralize,
            "time": _time,
        }
        return environment


class _Part:
    def __init__(self, jinja: jinja2.Template) -> None:
        self.jinja, self.origin = jinja, Origin(jinja.filename or "", jinja.name)

    def render(self, context: Context) -> str:
        return self.jinja.render(context.flatten())


@jinja2.pass_context
def _csrf_field(context: jinja2.runtime.Context) -> Markup:
    return Markup('<input type="hidden" name="csrfmiddlewaretoken" value="%s">') % str(context["csrf_token"])


def _moment_field(id: str, label: str, value: datetime | None) -> str:
    return render_to_string("events/parts/moment_field.html", times.moment_field(id, label, value))


def _time(at: datetime, form: str) -> str:
    return defaultfilters.time(timezone.localtime(at), form)


def _url(name: str, *args: object) -> str:
    return reverse(name, args=args)
