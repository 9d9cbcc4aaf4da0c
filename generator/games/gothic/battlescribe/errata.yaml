# The catalogues' clear slips, against Battlefleet Gothic: Remastered 1.10 (battlefleet-game.org).
#
# `catalogue` and `ship` are patterns. A row mends the ship itself, or else its `option` or its `weapon` of that name.
# Each figure is [wrong, right], and is left alone once the catalogue no longer has the wrong value.
# `add` is a line that the ship lacks, and `remove` drops the weapon. `least` makes an option or a group compulsory.
# `standard` is a pattern for the name and strength of a group's usual member, used where the file names none.

- {catalogue: tyranid, ship: hive ship, weapon: prow torpedoes, strength: [6, 8]}
- {catalogue: tyranid, ship: kraken, weapon: bio plasma discharge, arc: ["-", Front]}

- {catalogue: eldar, ship: dark eldar corsair, option: upgrades, least: 1, standard: weapons batteries}
- {catalogue: dark eldar, ship: haven, weapon: launch bays, range: ["Darkstar: 30cm Slavebringer: 25 cm", "Darkstar: 30 cm Slavebringer: 30 cm"]}
- {catalogue: eldar corsairs, ship: dark eldar torture, option: mimic engines, points: [40, 20]}
- {catalogue: eldar corsairs, ship: dark eldar corsair, option: mimic engines, points: [20, 5]}
- {catalogue: eldar corsairs, ship: dark eldar corsair, option: impaler, points: [20, 0]}

- {catalogue: chaos, ship: despoiler, weapon: dorsal weapons battery, name: [Dorsal weapons battery, Dorsal lance battery]}
- {catalogue: chaos, ship: slaverer, weapon: (port|starboard) lance battery, range: [45 cm, 30 cm]}
- {catalogue: chaos, ship: slaverer, weapon: dorsal weapons battery, range: [60 cm, 45 cm]}
- {catalogue: chaos, ship: space hulk, weapon: dorsal lances, strength: [4, 8]}
- {catalogue: chaos, ship: heavy cruiser, option: daemon ship, points: [30, 25]}
- {catalogue: chaos, ship: grand cruiser, option: daemon ship, points: [25, 30]}

- {catalogue: necron, ship: scythe, weapon: portal, arc: [All around, Left/Front/Right]}

- {catalogue: imperial navy, ship: mercury, speed: [20 cm, 25 cm]}
- {catalogue: imperial navy, ship: falchion, points: [40, 35]}
- {catalogue: imperial navy, ship: ^strike cruiser, option: prow weapon 2, standard: launch bays}

- {catalogue: space marines, ship: ^(retribution|victory|oberon|emperor|despoiler|hades|styx|mars|mercury) class, option: prow weapons, standard: ^(?!prow torpedoes 6)}
- {catalogue: space marines, ship: ^mars class, turrets: [3, 2], add: [Dorsal lance battery, 60 cm, "2", Left/Front/Right]}
- {catalogue: space marines, ship: ^vanquisher class, speed: [20 cm, 15 cm], turrets: [4, 5]}
- {catalogue: mechanicus, ship: grey knights strike cruiser, add: [Prow bombardment cannon, 30 cm, "3", Left/Front/Right]}

- {catalogue: tau, ship: nicassar dhow, add: [Starboard railgun battery, 30 cm, "3", Right]}
- {catalogue: tau, ship: nicassar rig, points: [0, 40]}
- {catalogue: tau, ship: nicassar rig, weapon: nicassar rig, name: [Nicassar rig, Gravitic hook], strength: ["", "Capacity: 4 Dhows"]}
- {catalogue: tau, ship: nicassar caravan, points: [0, 200]}
- {catalogue: tau, ship: courier, weapon: prow railgun battery, strength: [1, 2]}

- {catalogue: wolf packs, ship: xenos vessel, turns: [45°, 90°], turrets: [1, 2]}
- {catalogue: wolf packs, ship: xenos vessel, weapon: .*weapons battery, range: [30 cm, 45 cm]}
- {catalogue: wolf packs, ship: strike cruiser, speed: [30 cm, 25 cm], turrets: [1, 2]}
- {catalogue: wolf packs, ship: strike cruiser, weapon: (port|starboard) weapons battery, range: [45 cm, 30 cm], strength: [3, 4]}
- {catalogue: wolf packs, ship: strike cruiser, weapon: dorsall bombardment cannon, name: [Dorsall bombardment cannon, Prow bombardment cannon], arc: [Front, Left/Front/Right]}
- {catalogue: wolf packs, ship: dictator, weapon: (port|starboard) weapons battery, range: [45 cm, 30 cm]}
- {catalogue: wolf packs, ship: tyrant, weapon: dorsal lance battery, remove: true}
- {catalogue: wolf packs, ship: gothic class, option: prow torpedoes, least: 1}
- {catalogue: wolf packs, ship: recommissioned escort, weapon: prow torpedoes, strength: [2, 1]}
- {catalogue: wolf packs, ship: cargo vessel, points: [30, 20]}
- {catalogue: wolf packs, ship: defiant, points: [130, 120]}
- {catalogue: wolf packs, ship: endeavour|endurance, points: [120, 110]}
