"""What accounts for each condition in Uprising's scripts."""

from tests.engine.guards import Reason

OWN = {
    "Argus Crackdown": ["server protected by ice"],
    "Buffer Drive": ["from your grip or stack"],
    "Cybertrooper Talut": ["non-AI icebreaker"],
    "Digital Rights Management": ["only if the Runner did not make a successful run on HQ"],
    "Earth Station: SEA Headquarters": [
        Reason("Only its front has the action."),
        "successful run on HQ",
        "Limit 1 remote server",
    ],
    "GameNET: Where Dreams are Real": ["Corp card ability causes the Runner"],
    "Ganked!": [Reason("A card in Archives cannot be trashed, which is the cost.")],
    "Hoshiko Shiro: Untold Protagonist": [Reason("Only its back has the ability.")],
    "Hyoubu Precog Manifold": ["on the chosen server"],
    "Keiko": ["install a companion card or spend credits"],
    "Prāna Condenser": ["you would do 1 or more net damage"],
    "Scapenet": ["only if .* successful run"],
    "The Back": ["use a piece of hardware during a run"],
    "Tranquility Home Grid": ["in the root of this server"],
}
