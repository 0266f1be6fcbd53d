"""In one list, every verb that a card may use."""

from engine.games.cyberpunk.rules.model.state import State
from engine.games.cyberpunk.rules.verbs import actions, deck, field, gigs, legends, payment, pending


class Game(State):
    draw = deck.draw
    search = deck.search
    reveal_top = deck.reveal_top
    mill = deck.mill
    mill_and_pick = deck.mill_and_pick
    dig = deck.dig
    take = deck.take
    trash = deck.trash
    discard = deck.discard
    discard_hand = deck.discard_hand
    sell_top = deck.sell_top

    attach = field.attach
    spend = field.spend
    ready = field.ready
    ready_up_to = field.ready_up_to
    give = field.give
    defeat = field.defeat
    return_to_hand = field.return_to_hand
    bottom_deck = field.bottom_deck

    look_at = legends.look_at
    look_at_a_legend = legends.look_at_a_legend
    call_for_free = legends.call_for_free

    roll = gigs.roll
    adjust = gigs.adjust
    copy_value = gigs.copy_value
    swap = gigs.swap
    steal = gigs.steal

    choose_and_play = actions.choose_and_play
    pay = payment.pay
    may_pay = payment.may_pay
    ready_eddies = payment.ready_eddies

    start = pending.start
    happen = pending.happen
    replaced = pending.replaced
    resolve_pending = pending.resolve_pending
