"""Cards and decks as pages show them: faces, colours, sums, filters, and the list that is being typed."""
