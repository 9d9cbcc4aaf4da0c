"""Sample designs and rosters, all invented for this project."""
