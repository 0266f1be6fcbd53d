"""A game as a card sees it: the state, and in one list every verb that a card may use."""

from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.timing import breach
from engine.games.netrunner.rules.timing import encounter as encounters
from engine.games.netrunner.rules.timing import run as runs
from engine.games.netrunner.rules.verbs import choices, credits, deck, effects, harm, moves, reactions, rig, servers


class Game(State):
    offer = choices.offer
    choose = choices.choose
    choose_several = choices.choose_several
    choose_number = choices.choose_number
    choose_mode = choices.choose_mode
    may = choices.may
    spare = choices.spare

    gain = credits.gain
    lose = credits.lose
    credit_pool = credits.credit_pool
    funds = credits.funds
    can_pay = credits.can_pay
    pay = credits.pay
    may_pay = credits.may_pay
    gain_clicks = credits.gain_clicks
    lose_click = credits.lose_click
    place = credits.place_counters
    take_credits = credits.take_credits

    draw = deck.draw
    shuffle = deck.shuffle
    shuffle_in = deck.shuffle_in
    recycle = deck.recycle
    look_at_top = deck.look_at_top
    arrange = deck.arrange
    mill = deck.mill
    search = deck.search
    fetch = deck.fetch

    move = moves.move
    scrap = moves.scrap
    trash_from_hand = moves.trash_from_hand
    add_to_hand = moves.add_to_hand
    remove_from_game = moves.remove_from_game
    forfeit = moves.forfeit
    swap_ice = moves.swap_ice

    server_placements = servers.server_placements
    install_in_server = servers.install_in_server
    may_install_in_server = servers.may_install_in_server
    rez_cost = servers.rez_cost
    can_rez = servers.can_rez
    rez = servers.rez
    derez = servers.derez
    place_advancements = servers.place_advancements
    requirement = servers.requirement
    can_score = servers.can_score
    score = servers.score

    first_install_among = rig.first_install_among
    can_afford = rig.can_afford
    install_in_rig = rig.install_in_rig
    install_from = rig.install_from

    run_on = runs.run_on
    end_run = runs.end_run
    may_jack_out = runs.may_jack_out
    send_to_outermost = runs.send_to_outermost
    access_more = runs.access_more
    encountering = encounters.encountering
    bypass = encounters.bypass
    weaken_encountered = encounters.weaken_encountered
    can_trash_accessed = breach.can_trash_accessed
    trash_accessed = breach.trash_accessed

    trash = harm.trash
    prevent = harm.prevent
    damage = harm.damage
    give_tags = harm.give_tags
    remove_tags = harm.remove_tags
    take_bad_publicity = harm.take_bad_publicity
    trace = harm.trace
    expose = harm.expose

    start = effects.start
    stop = effects.stop
    strength = effects.strength
    change_strength = effects.change_strength
    subtypes = effects.subtypes
    announce = reactions.announce
    checkpoint = reactions.checkpoint
