"""A game as a card sees it: the state, and in one list every verb that a card may use."""

from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.timing import actions, playing
from engine.games.netrunner.rules.timing import breach as breaches
from engine.games.netrunner.rules.timing import encounter as encounters
from engine.games.netrunner.rules.timing import run as runs
from engine.games.netrunner.rules.verbs import (
    choices,
    costs,
    credits,
    deck,
    effects,
    harm,
    keywords,
    moves,
    reactions,
    rig,
    servers,
)


class Game(State):
    offer = choices.offer
    choose = choices.choose
    choose_several = choices.choose_several
    choose_number = choices.choose_number
    choose_mode = choices.choose_mode
    choose_server = choices.choose_server
    choose_card_type = choices.choose_card_type
    choose_card_name = choices.choose_card_name
    choose_from_top = choices.choose_from_top
    resolve_modes = choices.resolve_modes
    may = costs.may
    payable = costs.payable
    pay_cost = costs.pay_cost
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
    allot_clicks = credits.allot_clicks
    remove_counters = credits.remove_counters
    take_credits = credits.take_credits

    draw = deck.draw
    shuffle = deck.shuffle
    shuffle_in = deck.shuffle_in
    recycle = deck.recycle
    look_at_top = deck.look_at_top
    top_cards = deck.top_cards
    reveal_top = deck.reveal_top
    set_aside_top = deck.set_aside_top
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
    scrap_all = moves.scrap_all
    at_random = moves.at_random
    reveal = moves.reveal
    turn_faceup = moves.turn_faceup
    turn_archives_facedown = moves.turn_archives_facedown
    add_to_deck = moves.add_to_deck
    add_unordered_to_deck = moves.add_unordered_to_deck
    set_aside = moves.set_aside
    host_on = moves.host_on
    turn_hosted = moves.turn_hosted
    add_to_score_area = moves.add_to_score_area
    flip = moves.flip

    server_placements = servers.server_placements
    install_in_server = servers.install_in_server
    corp_installs = servers.corp_installs
    corp_installs_from_top = servers.corp_installs_from_top
    install_and_rez = servers.install_and_rez
    move_to_server = servers.move_to_server
    may_move_upgrade = servers.may_move_upgrade
    swap_ice = servers.swap_ice
    swap_in = servers.swap_in
    corp_rezzes = servers.corp_rezzes
    rez_if_able = servers.rez_if_able
    rez_cost = servers.rez_cost
    can_rez = servers.can_rez
    rez = servers.rez
    derez = servers.derez
    place_advancements = servers.place_advancements
    requirement = servers.requirement
    can_score = servers.can_score
    score = servers.score
    may_score = servers.may_score

    first_install_among = rig.first_install_among
    can_afford = rig.can_afford
    install_in_rig = rig.install_in_rig
    rig_placements = rig.rig_placements
    runner_installs = rig.runner_installs
    search_and_install = rig.search_and_install

    take_different_action = actions.take_different_action
    can_play = playing.can_play
    play_card = playing.play_card
    play_from = playing.play_from
    sabotage = keywords.sabotage
    charge = keywords.charge
    identify_mark = keywords.identify_mark
    purge = keywords.purge
    psi_game = keywords.psi_game
    win = keywords.win

    run_on = runs.run_on
    end_run = runs.end_run
    may_jack_out = runs.may_jack_out
    send_to_outermost = runs.send_to_outermost
    jack_out = runs.jack_out
    change_attacked_server = runs.change_attacked_server
    encounter_ice = encounters.encounter_ice
    resolve_subroutine = encounters.resolve_subroutine
    resolve_a_subroutine = encounters.resolve_a_subroutine
    breach = breaches.breach
    access = breaches.access
    access_more = breaches.access_more
    trade_power_for_accesses = breaches.trade_power_for_accesses
    steal = breaches.steal
    encountering = encounters.encountering
    bypass = encounters.bypass
    weaken_encountered = encounters.weaken_encountered
    can_trash_accessed = breaches.can_trash_accessed
    trash_accessed = breaches.trash_accessed

    trash = harm.trash
    runner_may_trash = harm.runner_may_trash
    prevent = harm.prevent
    damage = harm.damage
    give_tags = harm.give_tags
    remove_tags = harm.remove_tags
    take_bad_publicity = harm.take_bad_publicity
    trash_one = harm.trash_one
    remove_bad_publicity = harm.remove_bad_publicity
    trace = harm.trace
    expose = harm.expose

    start = effects.start
    stop = effects.stop
    strength = effects.strength
    change_strength = effects.change_strength
    change_strengths = effects.change_strengths
    later = effects.later
    forbid = effects.forbid
    forbid_breaking = effects.forbid_breaking
    forbid_scoring = effects.forbid_scoring
    add_subroutines = effects.add_subroutines
    subroutines = effects.subroutines
    announce = reactions.announce
    checkpoint = reactions.checkpoint
