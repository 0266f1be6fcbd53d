from tests.engine.guards import Reason

OWN = {
    "Chain Reaction": ["HQ, R&D, and Archives"],
    "The Tungsten Tailor": ["0 or less"],
    "Corsair": ["barrier you are encountering"],
    "Nurse Hạnh": ["2 or more"],
    "Borrowed Goods": ["not tagged"],
    "Sipa": ["outermost .* fully breaking"],
    "Word on the Street": ["did not install this turn"],
    "Vertigo": ["if they have no"],
    "Méliès U: Only the Brightest": [
        "your discard phase ends.*Runner's discard phase ends",
        Reason("The credit is on the front."),
        Reason("So is the flip on a central."),
        "to this side during a run on",
    ],
    "Knowledge Seeker": ["3 or more"],
    "The Red Room": ["another server"],
    "Witch Hunt": ["scored this agenda this turn"],
    "Sacrifice Zone Expansion": ["advance this agenda", "another server"],
    "Luana Campos": [Reason("An unrezzed card has no abilities.")],
    "Myōshu": ["did not install this turn"],
}
