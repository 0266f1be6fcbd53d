from django import template
from django.template.base import NodeList, Parser, Token

register = template.Library()


class Once(template.Node):
    def __init__(self, nodelist: NodeList) -> None:
        self.nodelist, self.text = nodelist, ""

    def render(self, context: template.Context) -> str:
        self.text = self.text or self.nodelist.render(context.new())
        return self.text


@register.tag
def once(parser: Parser, token: Token) -> Once:
    """For links that are the same on every page. What it holds is rendered one time, and is given no variables."""
    nodelist = parser.parse(("endonce",))
    parser.delete_first_token()
    return Once(nodelist)
