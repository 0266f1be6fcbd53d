from django import template

from tournaments.cards import games

register = template.Library()
register.filter("game_title", games.game_title)
