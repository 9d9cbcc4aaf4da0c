"""Our own YAML files: designs, squadrons and rosters."""
