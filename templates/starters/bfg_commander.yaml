# A Battlefleet Gothic fleet commander, or anything else that a fleet pays for and that is not a ship.
kind: bfg_commander
name: Commodore Ilse Varrow
faction: imperial_navy
points: 75
leadership: 8
rerolls: 2                   # a box for each
upgrades: [One extra re-roll]
special_rules:
  Flagship: Her Leadership replaces that of the ship that carries her.
