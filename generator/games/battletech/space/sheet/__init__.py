"""A single craft's figures, worded and arranged for its card or sheet in the order of a turn."""
