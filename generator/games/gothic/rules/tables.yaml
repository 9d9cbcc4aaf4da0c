# Figures from Battlefleet Gothic: Remastered 1.10 (battlefleet-game.org). The wording is our own.

# Dice are firepower times this percentage, to the nearest.
gunnery:
  largest: 20
  columns:
    A: {percent: 90, short: Defence, targets: "defences", means: "a defence, or a ship that moved under 5 cm"}
    B: {percent: 70, short: Closing, targets: "capital ship closing", means: its front faces you}
    C: {percent: 50, short: Away, targets: "escort closing, capital ship moving away", means: its rear faces you}
    D: {percent: 35, short: Abeam, targets: "escort moving away, capital ship abeam", means: its side faces you}
    E: {percent: 20, short: Ordnance, targets: "escort abeam, ordnance", means: torpedoes or attack craft}

# `kept` is the share of shields, turrets and weapons. The reserves are a gift of the Mechanicus.
crippled: {speed_loss: 5, kept: 1/2, kept_with_reserves: 3/4}
# Attack craft in play for each point of bay strength, for Tyranids and Ork hulks.
swarm_multiple: 2
turn_distance: {Battleship: 15, Grand Cruiser: 10, Cruiser: 10}
large_base: {shields: 3, hits: 11}
victory: {crippled: 25, disengaged: 10, hulk: 50}

leadership:
  Standard: &usual [6, 7, 7, 8, 8, 9]
  Eldar, Dark Eldar, Chaos Space Marine crew: &elite [7, 8, 8, 9, 9, 10]
  Orks: &orks [5, 6, 6, 7, 7, 8]
  Space Marines: &marines [8, 8, 9, 9, 10, 10]
  Mechanicus: &mechanicus [7, 8, 8, 9, 9, 9]
fixed_leadership: {ork_hulk: 6, sepulchre: 10, planetary_defence: 7}
# A Demiurg ship whose rules have these words starts with this Leadership, and loses 1 with each hit, down to `least`.
automated: {leadership: {"ld 9, less 1": 9, "starts at ld 9": 9, "ld value as 9": 9, "ld is its hits left": 10, "ld equals its hull boxes left": 10, "so starting at 10": 10}, least: 5}

# The dice of All Ahead Full, and the words by which a ship's own rules replace them or add to them.
all_ahead_full:
  move: exactly speed + {}D6 cm
  dice: 4
  fleets: {orks: 2, necrons: null}
  in_all: ['([3-9])D6 ?(?:cm )?(?:when )?(?:on |under )?all ahead full', 'all ahead full \(\+(\d)D6 instead']
  more: ['\+([12])D6 (?:cm )?on all ahead full', 'all ahead full adds (\d)D6 more', '(\d)D6 cm further on all ahead full']

movement_orders: &movement [Ahead, Turn, Retros]
# `gains` are whole sentences, less their full stops. An order's whole effect must fit a 20 mm token.
orders:
  - {box: Ahead, name: All Ahead Full, move: exactly speed + 4D6 cm, turns: "0", guns: half, ordnance: full, gains: [May ram]}
  - {box: Turn, name: Come To New Heading, move: half to full, turns: "2", guns: half, ordnance: full, gains: []}
  - {box: Retros, name: Burn Retros, move: 0 to half speed, turns: "1", guns: half, ordnance: full, gains: [May turn before moving]}
  - {box: Lock, name: Lock On, move: half to full, turns: "0", guns: full, ordnance: full, gains: [Re-roll battery and lance dice that miss]}
  - {box: Reload, name: Reload Ordnance, move: half to full, turns: "1", guns: full, ordnance: full, gains: [Reload all torpedoes and launch bays]}
  - {box: Brace, name: Brace For Impact, move: half to full, turns: "1", guns: half, ordnance: half, gains: ["Roll a D6 per damage: 4+ cancels it", No order next turn]}

# What differs from `standard`. `craft` is used where a launch bay names none. `orders` changes an order, by its box.
factions:
  standard:
    criticals: standard
    critical_on: "6"
    repair_on: "6"
    leadership: *usual
    barred_orders: []
    craft: {}
    largest_squadron: 6
    torpedo_multiple: 1
    bomber_rate: 10
    orders: {}
  imperial_navy: &navy
    craft: {Furies: 30, Starhawks: 20}
  inquisition:
    craft: &thunderhawks {Thunderhawks: 20}
  mechanicus: {<<: *navy, leadership: *mechanicus}
  space_marines: &astartes {leadership: *marines, craft: *thunderhawks}
  grey_knights: *astartes
  chaos:
    craft: {Swiftdeaths: 30, Doomfires: 20, Dreadclaws: 30}
  orks:
    leadership: *orks
    craft: {Fighta-bommas: 25, Assault boats: 30}
    largest_squadron: 10
    orders: {Ahead: {move: exactly speed + 2D6 cm, gains: [No Ld test, May ram]}}
  eldar:
    criticals: eldar
    critical_on: 4+
    leadership: *elite
    barred_orders: *movement
    craft: {Darkstars: 30, Eagles: 20}
    torpedo_multiple: 2
    bomber_rate: 15
  dark_eldar:
    criticals: dark_eldar
    leadership: *elite
    barred_orders: [Retros]
    craft: {Raptors: 30, Razorwings: 20, Slavebringers: 30}
    torpedo_multiple: 2
    bomber_rate: 15
    orders: {Turn: {gains: [Needs no Ld test]}}
  necrons:
    criticals: necron
    repair_on: 4+
    orders:
      Ahead: {move: speed + D6 × 10 cm, turns: every 20 cm}
      Brace: {gains: [Cancel damage on 2+, Armour is 4+, No order next turn]}
  tau:
    craft: {Barracudas: 25, Mantas: 20}
    bomber_rate: 15
  # Their Leadership follows their hits, as their own rules say.
  demiurg: {leadership: []}
  tyranids:
    criticals: tyranid
    leadership: []
    craft: {Fighters: 20, Assault boats: 15}
    largest_squadron: 12

# The names of special rules that are only about attack craft.
craft_rules: >-
  (thunderhawk|nightwing|phoenix|darkstar|eagle|raptor|razorwing|slavebringer|vampire|manta|barracuda|starhawk|shark|doomfire|dreadclaw|fighta.?bomm)\w*( (gunships?|annihilators?|fighters?|bombers?|raiders?|assault boats?))?( / \w+)?|(\w+ )?(attack craft|assault boats|bombers|fighters)

refits:
  special_torpedoes:
    name: Special torpedoes
    light_strength: 6
    light: 20
    heavy: 30
    campaign_percent: 10
  torpedo_bombers:
    name: Torpedo bombers
    speed: 20
    rules: >-
      At the start of an Ordnance Phase, you may replace a marker with a strength 2 torpedo salvo. Remove that salvo when the
      phase ends. A marker cannot become a salvo in the phase of its launch. A wave may combine its salvoes. Fighters treat torpedo bombers as ordinary bombers.
    fighter_bombers: A marker launched with torpedoes cannot act as a fighter.
  orbital_mines:
    name: Orbital mines
    rate: 5
    speed: 10
    most_layers: 2
    rules: >-
      Launch 1 mine per point of bay strength, from the ship's stem at the end of the Movement Phase. Each Ordnance Phase, move it
      10 cm toward the nearest enemy ship. On contact roll 8 dice, or 4 if a turret hits it. Each die that equals or beats the armour
      hits, but shields stop hits. Turrets treat mines as torpedoes. Mines form no waves, and any number may be in play.
    danger: D3 extra damage
    grand_cruisers: We allow mines on a grand cruiser, since the rule bars only battleships.

# In the order of the D6 roll.
torpedoes:
  short_burn:
    name: Short burn
    brief: speed 40 cm
    rules: Move 40 cm. After each move and its attacks, roll a D6. On a 6, replace the salvo with a blast marker.
  guided:
    name: Guided
    brief: steered on Ld
    rules: >-
      As the Ordnance Phase starts, pass a Ld test to turn the salvo up to 45°.
      If you fail, one enemy ship may test to turn it instead.
  seeking:
    name: Seeking
    single: true
    brief: homes in
    rules: >-
      As the Ordnance Phase starts, turn the salvo up to 45° toward the nearest enemy ship (on a tie, the largest).
      It never attacks your ships. Blast markers remove it on 5+, not 6.
  barrage:
    name: Barrage bombs
    brief: for planets
    rules: >-
      Fire them in space or in low orbit; ignore gravity. Striking a planet earns 1 assault point, or 2 at strength 7 or more.
      Shields stop their hits, as for guns.
  melta:
    name: Melta
    single: true
    brief: starts fires
    rules: Each hit causes a Fire critical hit instead of damage.
    danger: D3 fires
  vortex:
    name: Vortex
    single: true
    brief: criticals
    rules: Each hit deals 1 damage and also causes a critical hit.
    danger: D3 damage and a critical hit

# Rows are [roll, key, effect, extra damage, boxes, the mounts or sorts of weapon that it silences].
# An effect may be [the part that is hit, what follows]. Without a part, a verdict names the result by its key.
# An effect that ends in "take" runs on into its extra damage. One box marks a result that cannot be repaired.
criticals:
  standard:
    name: Standard
    rows:
      - ["2", dorsal, Dorsal weapons cannot fire, "", 2, [dorsal]]
      - &starboard ["3", starboard, Starboard weapons cannot fire, "", 2, [starboard]]
      - &port ["4", port, Port weapons cannot fire, "", 2, [port]]
      - &prow ["5", prow, Prow weapons cannot fire, "", 2, [prow]]
      - ["6", engine_room, [Engine room, cannot turn], "+1", 2]
      - &fire ["7", fire, [Fire, 1 damage each End Phase], "", 2]
      - ["8", thrusters, [Thrusters, speed −10 cm], "+1", 2]
      - ["9", bridge, [Bridge, Ld −3], "", 1]
      - &shields ["10", shields, Shields drop to 0, "", 1]
      - &breach ["11", hull_breach, Hull breach, +D3, 0]
      - &bulkhead ["12", bulkhead, Bulkhead collapse, +D6, 0]
  eldar:
    name: Eldar
    rows:
      - ["2", circuit_damaged, [Infinity circuit, Ld −1], "", 2]
      - ["3", keel, Keel weapons cannot fire, "", 2, [keel]]
      - ["4", prow, Prow weapons cannot fire, "", 2, [prow]]
      - ["5", mast_lines, [Mast lines, turn 90° at most], "", 2]
      - ["6", mainsail_scarred, [Mainsail, each speed −5 cm], "+1", 2]
      - ["7", superstructure, [Superstructure, "if you turn over 45°, a D6 roll of 1 deals 1 damage"], "+1", 2]
      - ["8", mainsail_shredded, [Mainsail, skip the second move], "", 2]
      - ["9", circuit_smashed, [Infinity circuit, Ld −3], "+1", 1]
      - &holofields ["10", holofields, Holofields lost, "", 1]
      - *breach
      - *bulkhead
  dark_eldar:
    name: Dark Eldar
    rows:
      - ["2", weapons, No weapon can fire, "", 2, [torpedoes, bay]]
      - ["3", prow, "Prow weapons cannot fire, except batteries", "", 2, [torpedoes, bay]]
      - ["4", manoeuvring, Come To New Heading needs a Ld test, "", 2]
      - ["5", batteries, Batteries cannot fire, "", 2]
      - ["6", turning, Turn 45° at most, "", 2]
      - ["7", engines, [Engines, speed −10 cm], "", 2]
      - ["8", superstructure, [Superstructure, "if you try an order, a D6 roll of 1 deals 1 damage"], "+1", 2]
      - ["9", commanders, [Commanders, Ld −1], "", 1]
      - ["10", shadowfield, Shadowfield lost, "", 1]
      - *breach
      - *bulkhead
  necron:
    name: Necron
    note: Repairs never restore lost Ld.
    rows:
      - ["2", port, Lightning arc and whip cannot fire left, "", 2]
      - ["3", starboard, Lightning arc and whip cannot fire right, "", 2]
      - ["4", lightning_arc, Lightning arc cannot fire, "", 2]
      - ["5", weapons, Lightning arc and whip cannot fire, "", 2]
      - ["6", turning, Cannot turn; Ld −1, "", 2]
      - ["7", drive, Speed −5 cm; Ld −1, "", 2]
      - ["8", inertialess_drive, Cannot use All Ahead Full; Ld −1, "", 2]
      - ["9", sepulchre, "Sepulchre stops; Ld −2. If it has none, roll again", "", 2]
      - ["10", command_core, [null, Ld −3], "", 1]
      - ["11", hull_breach, [null, Ld −2], +D3, 1]
      - ["12", bulkhead, [null, Ld −2], +D6, 1]
  tyranid:
    name: Tyranid
    rows:
      - ["2", spores, Spores stop working, "", 2]
      - *starboard
      - *port
      - *prow
      - ["6", thorax, Thorax weapons cannot fire, "+1", 2, [thorax]]
      - ["7", bleeding, [Bleeding, 1 damage each End Phase], "", 2]
      - ["8", turning, Cannot turn, "+1", 2]
      - ["9", synapse, [Synapse cut, must obey instinct], "", 2]
      - ["10", spores_lost, Spores lost, "", 1]
      - ["11", severe_wound, Severe wound, +D3, 0]
      - ["12", haemorrhage, "Fire strength 1 bio-plasma at all ships within 2D6 cm", +D6, 0]
  defence:
    name: Defences
    rows:
      - &lances ["2–3", lances, Lances cannot fire, "", 2]
      - ["4", batteries, Batteries cannot fire, "", 2]
      - &ordnance ["5", ordnance, Cannot launch ordnance, "", 2, [torpedoes, bay]]
      - &reactors ["6", reactors, Halve shields and turrets, "+1", 2]
      - *fire
      - ["8–9", orbit, [Orbit decays, fall D6 cm toward the planet each turn], "+1", 2]
      - *shields
      - *breach
      - *bulkhead
  hulk:
    name: Space hulk
    dice: D6, then D6
    note: No repairs. Mark a weakened weapon on its own line.
    # The sort of line that each such result strikes, and the strength that it takes.
    by_arc: {launch_bay: [bay, 1], torpedoes: [torpedoes, 1], firepower: [battery, 2]}
    rows:
      - ["1–2, 1–2", lance, "Lance strength −1", "", 4]
      - ["1–2, 3–4", shield, "Shield −1", "", 4]
      - ["1–2, 5–6", turret, "Turret −1", "", 4]
      - ["3–4, 1–2", launch_bay, "Bay strength −1", "", 4]
      - ["3–4, 3–4", torpedoes, "Torpedo strength −1", "", 4]
      - ["3–4, 5–6", firepower, "Battery strength −2", "", 4]
      - ["5–6, any", thrusters, [Thruster, "to turn, roll a D6 over the number of these hits taken"], "", 4]
  haven:
    name: Eldar Haven
    rows:
      - ["2", circuit_damaged, [null, Ld −1], "", 2]
      - ["3", batteries, Batteries cannot fire, "", 2]
      - ["4", pulsars, Pulsars cannot fire, "", 2]
      - ["5", launch_bays, Launch bays cannot launch, "", 2, [bay]]
      - ["6", weapons, Halve all weapon strengths, "", 2]
      - ["7", superstructure, "Each turn, roll a D6; a 1 deals 1 damage", "+1", 2]
      - ["8", drift, Drift 5 cm each turn, "", 2]
      - ["9", circuit_smashed, [null, Ld −3], "+1", 1]
      - *holofields
      - *breach
      - *bulkhead
  star_fort:
    name: Star fort
    note: Mark each critical hit against the quadrant that took it.
    rows:
      - *lances
      - ["4", batteries, Halve battery strength, "", 2]
      - *ordnance
      - *reactors
      - *fire
      - ["8", hull_breach, Hull breach, +D3, 0]
      - ["9", command, [null, Ld −2], "", 1]
      - *shields
      - ["11", basilica, Lose basilica weapons; all quadrants take, +D3, 1, [basilica]]
      - ["12", core, Roll again; all quadrants take, +D6, 0]
  solid:
    name: No table
    note: This unit has no critical table.
    rows: []

# What a result does to the figures, beyond putting out what its row lists. `speed`, `leadership`, `shields`
# and `turrets` are so much lost, or else `half` or `none` left. `bay` and `torpedoes` come off the ship's total,
# and `lance` off its strongest lances.
# `turns` is the most that is left. `out` and `halves` list weapons, each by a mount, a sort, or the start of a
# word of its name. With an `arc`, those that are `out` lose only that arc.
# A result holds once, but for the figures that `adds_up` lists.
critical_effects:
  standard: {engine_room: {turns: 0}, thrusters: {speed: 10}, bridge: {leadership: 3}, shields: {shields: none}}
  eldar:
    {circuit_damaged: {leadership: 1}, mast_lines: {turns: 90}, mainsail_scarred: {speed: 5},
     circuit_smashed: {leadership: 3}, holofields: {shields: none}}
  dark_eldar:
    {weapons: {out: [all]}, prow: {out: [not_battery]}, batteries: {out: [battery]}, turning: {turns: 45},
     engines: {speed: 10}, commanders: {leadership: 1}, shadowfield: {shields: none}}
  necron:
    port: {out: [lightning, particle], arc: left}
    starboard: {out: [lightning, particle], arc: right}
    lightning_arc: {out: [lightning]}
    weapons: {out: [lightning, particle]}
    turning: {turns: 0, leadership: 1, adds_up: [leadership]}
    drive: {speed: 5, leadership: 1, adds_up: [leadership]}
    inertialess_drive: {leadership: 1, adds_up: [leadership]}
    sepulchre: {out: [sepulchre], leadership: 2, adds_up: [leadership]}
    command_core: {leadership: 3, adds_up: [leadership]}
    hull_breach: {leadership: 2, adds_up: [leadership]}
    bulkhead: {leadership: 2, adds_up: [leadership]}
  tyranid: {spores: {shields: none, turrets: none}, turning: {turns: 0}, spores_lost: {shields: none, turrets: none}}
  defence:
    # An ion cannon is the Tau lance, and a warp cannon the Blackstone's.
    {lances: {out: [lance, ion, warp]}, batteries: {out: [battery]}, reactors: {shields: half, turrets: half},
     shields: {shields: none}}
  star_fort:
    {lances: {out: [lance]}, batteries: {halves: [battery]}, reactors: {shields: half, turrets: half},
     command: {leadership: 2}, shields: {shields: none}, basilica: {out: [not_quadrant]}}
  hulk:
    lance: {lance: 1, adds_up: [lance]}
    shield: {shields: 1, adds_up: [shields]}
    turret: {turrets: 1, adds_up: [turrets]}
    launch_bay: {bay: 1, adds_up: [bay]}
    torpedoes: {torpedoes: 1, adds_up: [torpedoes]}
  haven:
    {circuit_damaged: {leadership: 1}, batteries: {out: [battery]}, pulsars: {out: [pulsar, lance]},
     weapons: {halves: [all]}, circuit_smashed: {leadership: 3}, holofields: {shields: none}}

# {whole} is the ship's starting hits, and {half} is half of them, rounded up.
catastrophes:
  standard:
    - ["2–6", &drifts "It is a hulk (a wreck). Each turn, move it 4D6 cm ahead and place 1 blast marker"]
    - ["7–8", "As 2–6, but roll here again after each move"]
    - &overload ["9–11", "It explodes into {half} blast markers. Roll {half} dice against each ship within 3D6 cm; each 4+ hits"]
    - &implosion ["12", "It explodes into {whole} blast markers. Roll {whole} dice against each ship within 3D6 cm; each 4+ hits"]
  defence:
    - ["2–6", "It is a hulk (a wreck), and stays where it is"]
    - ["7–8", "As 2–6, but roll here again each turn"]
    - *overload
    - *implosion
  tyranid:
    - ["2–7", *drifts]
    - ["8–9", "As 2–7, but roll here again after each move"]
    - ["10–11", "It bursts into {half} blast markers. Fire pyro-acid of firepower {whole} at each ship within 3D6 cm"]
    - ["12", "It bursts into {whole} blast markers. Fire bio-plasma of strength {half} at each ship within 3D6 cm, ignoring shields and holofields"]

# Ships with rules of their own, by a pattern for their names, and their type where a cruiser may share the name.
ship_traits:
  - {name: '\bhulk\b', traits: {critical_table: hulk}}
  - {name: '\brok\b', traits: {critical_table: solid, catastrophe: Replace it with 4 blast markers.}}
  - {name: warsphere|stryxis, traits: {critical_table: solid}}
  - {name: '\bhaven\b', type: Defence, traits: {critical_table: haven}}
  - {name: ramilies|star fort, type: Defence, traits: {critical_table: star_fort}}
  - {name: ramilies, traits: {refits_torpedoes: true}}
  - {name: zukov, traits: {no_bombers: it carries only assault boats}}
