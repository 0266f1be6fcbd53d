"""What accounts for each condition of this set's own: see tests/engine/guards.py."""

UNTAGGED = "only if you are not tagged"
OWN = {
    "Amelia Earhart": ["accessed 3 or more"],
    "Cataloguer": ["run on R&D, instead", "only if you made a successful run on R&D"],
    "Cloud Eater": ["rezzed this turn"],
    "Coalescence": ["only during your turn"],
    "Cupellation": ["Limit 1 hosted card.* non-agenda", "has a hosted Corp card"],
    "Eye for an Eye": [UNTAGGED],
    "Friend of a Friend": [UNTAGGED],
    "Heliamphora": ["would access a card in Archives.* only once each time"],
    "Juli Moreira Lee": ["an action on an installed resource"],
    "Malandragem": ["strength is 3 or less"],
    "Nuvem SA: Law of the Land": ["action on an expendable card", "from R&D during each of your turns"],
    "Physarum Entangler": ["not a barrier"],
    "Pressure Spike": ["Threat 4.* only once per run"],
    "Privileged Access": [UNTAGGED, "take a tag with this event"],
    "Sebastião Souza Pessoa: Activist Organizer": ["if you had no tags"],
    "Sisyphus Protocol": ["rezzed code gate or sentry"],
    "Thunderbolt Armaments: Peace Through Power": ["AP or destroyer"],
    "Valentina Ferreira Carvalho": ["during your turn"],
}
