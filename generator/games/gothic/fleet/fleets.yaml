# What Battlefleet Gothic: Remastered 1.10 (battlefleet-game.org) asks of a fleet, beyond its catalogue's limits.

# Every row whose `faction` is the fleet's, or whose `list` is part of its list's name, changes those before it.
# A fleet of more than `above` points needs a commander. `one_for_each` allows one for so many points, or part of them.
# `escorts_for_each`, `drones_for_each` and `points_for_each` are what the fleet must have for each ship of a type, or with a word in its name.
rows:
  - {title: fleet commander, above: 750, most: 1, one_for_each: null, exactly: false, escorts: [2, 6],
     escorts_for_each: {}, points_for_each: {}, one_cruiser_for_each: null, drones_for_each: {}, most_escorts_for_each: {}}
  - {faction: chaos, title: Warmaster}
  - {faction: mechanicus, title: Archmagos, above: 999}
  - {faction: orks, title: Warlord, above: 499, one_for_each: 500, points_for_each: {hulk: 1500}}
  - {faction: dark_eldar, escorts_for_each: {cruiser: 3}}
  - {faction: pirates, title: Pirate Captain, most: 3, escorts: [3, 6], one_cruiser_for_each: 500}
  - {faction: necrons, above: null}
  - {faction: tyranids, above: null, escorts: [1, 12], escorts_for_each: {hive ship: 6},
     drones_for_each: {hive ship: 6}, most_escorts_for_each: {hive ship: 12}}
  - {list: incursion, above: 0}
  - {list: clanz, above: 0, exactly: true, escorts: [3, 10]}
  - {list: vanguard, escorts: [6, 12]}
  - {list: iyanden, most: null}
  - {list: heresy, above: 999}
  - {list: unbound, above: null, one_for_each: null, escorts: [1, 100], escorts_for_each: {}, points_for_each: {},
     one_cruiser_for_each: null, drones_for_each: {}, most_escorts_for_each: {}}

# Those that are bought like a fleet commander, and are none.
not_commanders: 'veteran captain|space marines captain|chaos lord|subplot'
# The rules have no such demand.
not_compulsory: [Subplot]
capital_squadrons: {Cruiser: 4, Grand Cruiser: 3, Battleship: 3}
incursion_lords: 3
# A Chaos ship needs one of these to bear a mark.
mark_bearers: [chaos lord, chaos space marine crew, daemon ship]
