"""The wording of a card's back. `whole` gathers its sections, some of which a front borrows."""
