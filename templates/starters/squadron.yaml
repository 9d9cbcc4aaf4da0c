# Fighters that fly together in space and share one sheet. Print it with:
#   cardwright squadron squadron.yaml
kind: squadron
name: My Squadron

fighters:
  # A design is a name in the library, or a path from this file such as designs/my-fighter.blk.
  - design: Lammergeier LMG-7
    pilot: {name: Ada Brandt, callsign: Lantern, gunnery: 3, piloting: 4}

  - design: Lammergeier LMG-7
    pilot: {name: Remy Sato, gunnery: 4, piloting: 4, hits: 1}
    # stores: {heat_seeking: 2}

  - design: Petrel PTL-3
    count: 2
    pilot: {gunnery: 4, piloting: 5}

  - design: Petrel PTL-3
    count: 2
    status: in_bay               # active, in_bay or destroyed
