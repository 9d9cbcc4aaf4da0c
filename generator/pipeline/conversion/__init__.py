"""From a roster to profiles: find each design, put the side together, and apply the rules. See `Job`."""
