# What Battlefleet Gothic: Remastered 1.10 (battlefleet-game.org) asks of a fleet, beyond its catalogue's limits.

# Every row whose `faction` is the fleet's, or whose `list` is part of its list's name, changes those before it.
# A fleet of more than `above` points needs a commander. `one_for_each` allows one for so many points, or part of them.
# `escorts_for_each`, `drones_for_each` and `points_for_each` are what the fleet must have for each ship of a type, or with a word in its name.
# `needed_above` names a class that a fleet of more than so many points must have. `earned_by` allows one of a class for each of some others.
# `miscounted` lists the categories and entries whose limits in the catalogue are wrong. `race` is for reserves; it is the faction unless given.
rows:
  - {title: fleet commander, above: 750, most: 1, one_for_each: null, exactly: false, escorts: [2, 6],
     escorts_for_each: {}, points_for_each: {}, one_cruiser_for_each: null, drones_for_each: {}, most_escorts_for_each: {},
     needed_above: {}, earned_by: {}, miscounted: []}
  - {faction: chaos, title: Warmaster}
  - {faction: mechanicus, title: Archmagos, above: 999}
  - {faction: orks, title: Warlord, above: 499, one_for_each: 500, points_for_each: {hulk: 1500}}
  - {faction: dark_eldar, escorts_for_each: {cruiser: 3}}
  - {faction: pirates, title: Pirate Captain, most: 3, escorts: [3, 6], one_cruiser_for_each: 500}
  - {faction: necrons, above: null}
  - {faction: tyranids, above: null, escorts: [1, 12], escorts_for_each: {hive ship: 6},
     drones_for_each: {hive ship: 6}, most_escorts_for_each: {hive ship: 12}}
  - {faction: tau, points_for_each: {Custodian: 750}, earned_by: {Hero: [Merchant, Explorer]}, miscounted: [Battleship, Hero, Custodian]}
  - {faction: eldar, race: corsairs}
  - {faction: grey_knights, race: inquisition}
  - {list: vattra, needed_above: {Explorer: 750}}
  - {list: crusade fleet list, race: crusade}
  - {list: incursion, above: 0}
  - {list: clanz, above: 0, exactly: true, escorts: [3, 10]}
  - {list: vanguard, escorts: [6, 12]}
  - {list: iyanden, most: null, race: craftworld, points_for_each: {Void Stalker: 1000}}
  - {list: heresy, above: 999}
  - {list: unbound, above: null, one_for_each: null, escorts: [1, 100], escorts_for_each: {}, points_for_each: {},
     one_cruiser_for_each: null, drones_for_each: {}, most_escorts_for_each: {}, earned_by: {}}

# So many ships from a fleet's own list allow one reserve or ally of their type.
ships_for_each_reserve: 3
# What a fleet may borrow, besides ships from its own race's other lists. The first row that fits a ship holds.
# `to`, `not_to` and `from` are races, `list` is part of the fleet list's name, and `ships` a pattern for the ship's class and type.
# `with` is a pattern for a commander whom the fleet must have, and `led_by` for its only commander. `without` lists races
# of which it may have no capital ship. `earned_by` replaces the ship's own type as what allows it; `free` needs nothing.
loans:
  - {to: [mechanicus], from: [imperial_navy, space_marines], ships: escort$, free: true}
  - {to: [mechanicus], ships: rogue trader.* escort$, free: true}
  - {to: [mechanicus], from: [space_marines], ships: strike cruiser, earned_by: capital ship, without: &others [imperial_navy, demiurg]}
  - {to: [mechanicus], from: [space_marines], ships: 'battle ?barge', earned_by: strike cruiser, without: *others}
  - {to: [imperial_navy, space_marines], from: [mechanicus]}
  - {to: [mechanicus], from: [imperial_navy]}
  - {list: dominion, from: [imperial_navy]}
  - {list: dominion, ships: ^(?!.*xenos)rogue trader}
  - {list: bastion, from: [chaos], ships: ^(repulsive|executor|hades|murder|carnage)}
  - {to: &imperium [imperial_navy, space_marines, mechanicus], ships: ^inquisitorial cruiser, with: &inquisitor Inquisitor, free: true, most: 1}
  - {to: *imperium, from: *imperium, led_by: *inquisitor}
  - {to: [craftworld], from: [corsairs], ships: void stalker, with: &hero Eldar Hero, earned_by: Corsair cruiser}
  - {to: &eldar [corsairs, craftworld], from: *eldar, with: *hero}
  - {not_to: [orks, necrons, tyranids, crusade], ships: demiurg.* .?bastion}
  - {not_to: [necrons, tyranids, crusade], ships: rogue trader.* (cruiser|battleship)$, most: 1}

# Those that are bought like a fleet commander, and are none.
not_commanders: 'veteran captain|space marines captain|chaos lord|subplot'
# The rules have no such demand.
not_compulsory: [Subplot]
capital_squadrons: {Cruiser: 4, Grand Cruiser: 3, Battleship: 3}
incursion_lords: 3
# A Chaos ship needs one of these to bear a mark.
mark_bearers: [chaos lord, chaos space marine crew, daemon ship]
