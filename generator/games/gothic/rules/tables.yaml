# Figures from Battlefleet Gothic: Remastered 1.10 (battlefleet-game.org). The wording is our own.

# Dice are firepower times this percentage, to the nearest.
gunnery:
  largest: 20
  columns:
    A: {percent: 90, short: Defence, targets: "defences"}
    B: {percent: 70, short: Closing, targets: "capital ship closing"}
    C: {percent: 50, short: Away, targets: "escort closing, capital ship moving away"}
    D: {percent: 35, short: Abeam, targets: "escort moving away, capital ship abeam"}
    E: {percent: 20, short: Ordnance, targets: "escort abeam, ordnance"}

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
automated: {leadership: {"ld 9, less 1": 9, "ld value as 9": 9, "ld is its hits left": 10, "so starting at 10": 10}, least: 5}

# The dice of All Ahead Full, and the words by which a ship's own rules replace them or add to them.
all_ahead_full:
  move: "speed + {}D6, all of it"
  dice: 4
  fleets: {orks: 2, necrons: null}
  in_all: ['([3-9])D6 ?(?:cm )?(?:when )?(?:on |under )?all ahead full', 'all ahead full \(\+(\d)D6 instead']
  more: ['\+([12])D6 (?:cm )?on all ahead full', 'all ahead full adds (\d)D6 more']

movement_orders: &movement [Ahead, Turn, Retros]
orders:
  - {box: Ahead, name: All Ahead Full, move: "speed + 4D6, all of it", turns: "0", guns: half, ordnance: full, gains: [May ram]}
  - {box: Turn, name: Come To New Heading, move: half to full, turns: "2", guns: half, ordnance: full, gains: []}
  - {box: Retros, name: Burn Retros, move: 0 to half, turns: "1", guns: half, ordnance: full, gains: [No run-up to the turn]}
  - {box: Lock, name: Lock On, move: half to full, turns: "0", guns: full, ordnance: full, gains: [Batteries and lances roll misses again]}
  - {box: Reload, name: Reload Ordnance, move: half to full, turns: "1", guns: full, ordnance: full, gains: [Refills tubes and bays]}
  - {box: Brace, name: Brace For Impact, move: half to full, turns: "1", guns: half, ordnance: half, gains: [4+ save against each point of damage, no order next turn]}

# What differs from `standard`. `craft` is used where a launch bay names none.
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
    notes: {}
    own_dice_note: ""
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
    notes: {All Ahead Full: "needs no check, but adds 2D6 cm."}
    own_dice_note: needs no check
  eldar:
    criticals: eldar
    critical_on: 4+
    leadership: *elite
    barred_orders: *movement
    craft: {Darkstars: 30, Eagles: 20}
    torpedo_multiple: 2
    bomber_rate: 15
    notes: {Batteries: count every ship as closing.}
  dark_eldar:
    criticals: dark_eldar
    leadership: *elite
    barred_orders: [Retros]
    craft: {Raptors: 30, Razorwings: 20, Slavebringers: 30}
    torpedo_multiple: 2
    bomber_rate: 15
    notes: {Come To New Heading: needs no check.}
  necrons:
    criticals: necron
    repair_on: 4+
    notes:
      Braced: saves on 2+, but has armour 4+.
      All Ahead Full: adds D6 × 10 cm, with a turn every 20 cm.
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

# Printed for a ship whose shields or weapons hold the key.
notations:
  holofield: [Holofields, "batteries that fire at it shift one column right. It saves on 2+ against other attacks, but not blast markers or area effects."]
  shadowfield: [Shadowfield, "batteries that fire at it shift one column right. It saves on 2+ against other attacks, but not blast markers or area effects."]
  pulsar: [Pulsar lance, "hits on 4+; keep rolling until a miss or 3 hits."]
  phantom: [Phantom lance, "a 4 is one hit; a 5 or 6 is two."]
  bombardment: [Bombardment cannon, "uses the gunnery table, hits on 4+ and causes criticals on 4+."]
  heavy gunz: [Heavy gunz, "use the gunnery table with no range shift; a hit does 2 damage."]
  nova cannon: [Nova cannon, "scatters 1D6 cm up to 45 cm, 2D6 up to 60, then 3D6. Its centre does D6 hits, and its edge 1."]

# The rules of play that a back chooses from.
play:
  Checks: −1 Ld in a blast marker, +1 if an enemy is on orders, never over 10. After a failure the fleet may only brace. Halves round up.
  Re-rolls: each lets one failed Ld test be taken again.
  Batteries: add up the firepower at one target. Each die that meets its armour hits.
  Shifts: one toward Defence within 15 cm. One away from it for each of an escort, over 30 cm, blast markers and holofields.
  Lances: a die for each point of strength, hitting on 4+ whatever the armour.
  Torpedoes: a die for each point of strength against armour, past shields. Each hit takes 1 off the salvo.
  Bombers: each makes D6 attacks less the target's turrets, against its lowest armour, past shields.
  Craft limit: no more in play than the fleet's limit. Reload after each launch.
  Turrets: a die each, hitting on 4+ (Eldar ordnance on 6). In one phase they fire at craft, or at torpedoes and mines.
  Crippled: no nova cannon, teleport attacks or lending of turrets, and a boarder has +2. Braced too, halve weapons again.
  Squadron: ships keep within 15 cm of a neighbour and share one order. Add their firepower before halving it. A lost escort leaves a blast marker.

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
      At the start of an Ordnance Phase, you may swap a squadron for a strength 2 salvo, which is gone when the
      phase ends. Not in the phase of its launch, even on contact. A wave may combine its salvoes. Intercepted as bombers.
    fighter_bombers: A squadron launched with torpedoes cannot act as fighters.
  orbital_mines:
    name: Orbital mines
    rate: 5
    speed: 10
    most_layers: 2
    rules: >-
      Launch one for each point of bay strength, from the ship's stem at the end of the Movement Phase: no waves,
      and no limit in play. A mine moves 10 cm toward the nearest enemy ship and rolls 8 dice against armour, or 4
      if a turret hits it. Turrets treat mines as torpedoes. Shields protect. These bays add nothing to the fleet's attack craft limit.
    danger: +D3 damage
    grand_cruisers: The rule names only battleships as barred, so a grand cruiser is allowed them here.

# In the order of the D6 roll.
torpedoes:
  short_burn:
    name: Short burn
    brief: speed 40 cm
    rules: Speed 40 cm. Roll a D6 after each move and its attacks. On a 6 it burns out, leaving a blast marker.
  guided:
    name: Guided
    brief: steered on Ld
    rules: >-
      Pass a Leadership test as the Ordnance Phase starts to turn the salvo up to 45°.
      If you fail, one enemy ship may test to turn it instead.
  seeking:
    name: Seeking
    single: true
    brief: homes in
    rules: >-
      As the Ordnance Phase starts, it swings as much as 45° at the closest enemy ship (on a tie, the largest).
      It never attacks your own ships. Crossing a blast marker, it explodes on 5+.
  barrage:
    name: Barrage bombs
    brief: for planets
    rules: >-
      May be fired in space or in low orbit, where gravity does not pull them.
      A salvo that strikes a planet earns 1 assault point at strength 1–6, and 2
      at 7 or more. Shields stop their hits, which leave blast markers.
  melta:
    name: Melta
    single: true
    brief: starts fires
    rules: Each hit causes a Fire critical and no damage.
    danger: +D3 fires
  vortex:
    name: Vortex
    single: true
    brief: criticals
    rules: Each hit causes 1 damage and a critical.
    danger: +D3 damage and a critical

# Rows are [roll, key, effect, extra damage, boxes, the mounts or sorts of weapon that it silences].
# An effect may be [the part that is hit, what follows]. Without a part, a verdict names the result by its key.
# One box marks a result that cannot be repaired.
criticals:
  standard:
    name: Standard
    rows:
      - ["2", dorsal, Dorsal weapons out, "", 2, [dorsal]]
      - &starboard ["3", starboard, Starboard weapons out, "", 2, [starboard]]
      - &port ["4", port, Port weapons out, "", 2, [port]]
      - &prow ["5", prow, Prow weapons out, "", 2, [prow]]
      - ["6", engine_room, [Engine room, no turns], "+1", 2]
      - &fire ["7", fire, [Fire, 1 damage a turn], "", 2]
      - ["8", thrusters, [Thrusters, speed −10 cm], "+1", 2]
      - ["9", bridge, [Bridge, "Ld −3, no re-rolls"], "", 1]
      - &shields ["10", shields, Shields collapse, "", 1]
      - &breach ["11", hull_breach, Hull breach, +D3, 0]
      - &bulkhead ["12", bulkhead, Bulkhead collapse, +D6, 0]
  eldar:
    name: Eldar
    rows:
      - ["2", circuit_damaged, [Infinity circuit, Ld −1], "", 2]
      - ["3", keel, Keel weapons out, "", 2, [keel]]
      - ["4", prow, Prow weapons out, "", 2, [prow]]
      - ["5", mast_lines, [Mast lines, turns up to 90°], "", 2]
      - ["6", mainsail_scarred, [Mainsail, speeds −5 cm], "+1", 2]
      - ["7", superstructure, [Superstructure, "turning over 45°, a D6 of 1 costs a hit"], "+1", 2]
      - ["8", mainsail_shredded, [Mainsail, no second move], "", 2]
      - ["9", circuit_smashed, [Infinity circuit, Ld −3], "+1", 1]
      - &holofields ["10", holofields, Holofields lost, "", 1]
      - *breach
      - *bulkhead
  dark_eldar:
    name: Dark Eldar
    rows:
      - ["2", weapons, All weapons out, "", 2, [torpedoes, bay]]
      - ["3", prow, Prow weapon out (not batteries), "", 2, [torpedoes, bay]]
      - ["4", manoeuvring, Must test to Come To New Heading, "", 2]
      - ["5", batteries, Batteries out, "", 2]
      - ["6", turning, Turns up to 45°, "", 2]
      - ["7", engines, [Engines, speed −10 cm], "", 2]
      - ["8", superstructure, [Superstructure, "trying an order, a D6 of 1 costs a hit"], "+1", 2]
      - ["9", commanders, [Commanders, Ld −1], "", 1]
      - ["10", shadowfield, Shadowfield lost, "", 1]
      - *breach
      - *bulkhead
  necron:
    name: Necron
    note: Leadership that is lost is never repaired.
    rows:
      - ["2", port, Arc and whip out to port, "", 2]
      - ["3", starboard, Arc and whip out to starboard, "", 2]
      - ["4", lightning_arc, Lightning arc out, "", 2]
      - ["5", weapons, Arc and whip out, "", 2]
      - ["6", turning, No turns; Ld −1, "", 2]
      - ["7", drive, Speed −5 cm; Ld −1, "", 2]
      - ["8", inertialess_drive, No All Ahead Full; Ld −1, "", 2]
      - ["9", sepulchre, Sepulchre out; Ld −2 (re-roll without one), "", 2]
      - ["10", command_core, [null, Ld −3], "", 1]
      - ["11", hull_breach, [null, Ld −2], +D3, 1]
      - ["12", bulkhead, [null, Ld −2], +D6, 1]
  tyranid:
    name: Tyranid
    rows:
      - ["2", spores, Spores out, "", 2]
      - *starboard
      - *port
      - *prow
      - ["6", thorax, Thorax weapons out, "+1", 2, [thorax]]
      - ["7", bleeding, [Bleeding, 1 damage a turn], "", 2]
      - ["8", turning, No turns, "+1", 2]
      - ["9", synapse, [Synapse cut, instinct rules], "", 2]
      - ["10", spores_lost, Spores lost, "", 1]
      - ["11", severe_wound, Severe wound, +D3, 0]
      - ["12", haemorrhage, "Bio-plasma 1 hits ships within 2D6 cm", +D6, 0]
  defence:
    name: Defences
    rows:
      - &lances ["2–3", lances, Lances out, "", 2]
      - ["4", batteries, Batteries out, "", 2]
      - &ordnance ["5", ordnance, Ordnance out, "", 2, [torpedoes, bay]]
      - &reactors ["6", reactors, Shields and turrets halved, "+1", 2]
      - *fire
      - ["8–9", orbit, [Orbit decays, D6 cm a turn], "+1", 2]
      - *shields
      - *breach
      - *bulkhead
  hulk:
    name: Space hulk
    dice: D6, then D6
    note: Never repaired. Bays, torpedoes and firepower are lost in the arc that was struck.
    # The sort of line that each such result strikes, and the strength that it takes.
    by_arc: {launch_bay: [bay, 1], torpedoes: [torpedoes, 1], firepower: [battery, 2]}
    rows:
      - ["1–2, 1–2", lance, "Lance −1", "", 4]
      - ["1–2, 3–4", shield, "Shield −1", "", 4]
      - ["1–2, 5–6", turret, "Turret −1", "", 4]
      - ["3–4, 1–2", launch_bay, "Launch bay −1", "", 4]
      - ["3–4, 3–4", torpedoes, "Torpedoes −1", "", 4]
      - ["3–4, 5–6", firepower, "Firepower −2", "", 4]
      - ["5–6, any", thrusters, [Thruster, "to turn, roll over these hits on a D6"], "", 4]
  haven:
    name: Eldar Haven
    rows:
      - ["2", circuit_damaged, [null, Ld −1], "", 2]
      - ["3", batteries, Batteries out, "", 2]
      - ["4", pulsars, Pulsars out, "", 2]
      - ["5", launch_bays, Launch bays out, "", 2, [bay]]
      - ["6", weapons, All weapons halved, "", 2]
      - ["7", superstructure, "Each turn, a D6 of 1 costs a hit", "+1", 2]
      - ["8", drift, Drifts 5 cm a turn, "", 2]
      - ["9", circuit_smashed, [null, Ld −3], "+1", 1]
      - *holofields
      - *breach
      - *bulkhead
  star_fort:
    name: Star fort
    note: Each result is for the quadrant that was struck.
    rows:
      - *lances
      - ["4", batteries, Batteries halved, "", 2]
      - *ordnance
      - *reactors
      - *fire
      - ["8", hull_breach, Hull breach, +D3, 0]
      - ["9", command, [null, Ld −2], "", 1]
      - *shields
      - ["11", basilica, Every quadrant; basilica weapons lost, +D3, 1, [basilica]]
      - ["12", core, Every quadrant; roll again, +D6, 0]
  solid:
    name: No table
    note: This unit has no critical table. Each critical is 1 more damage.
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
    - ["2–6", "drifts"]
    - ["7–8", "blazes"]
    - ["9–11", "explodes as {half} lances"]
    - ["12", "implodes as {whole} lances"]
  defence:
    - ["2–6", "a wreck"]
    - ["7–8", "blazes"]
    - ["9–11", "explodes as {half} lances"]
    - ["12", "implodes as {whole} lances"]
  tyranid:
    - ["2–7", "drifts"]
    - ["8–9", "blazes"]
    - ["10–11", "pyro-acid of firepower {whole}"]
    - ["12", "bio-plasma of strength {half}"]

# Ships with rules of their own, by a pattern for their names, and their type where a cruiser may share the name.
ship_traits:
  - {name: '\bhulk\b', traits: {critical_table: hulk}}
  - {name: '\brok\b', traits: {critical_table: solid, catastrophe: it becomes 4 blast markers.}}
  - {name: warsphere|stryxis, traits: {critical_table: solid}}
  - {name: '\bhaven\b', type: Defence, traits: {critical_table: haven}}
  - {name: ramilies|star fort, type: Defence, traits: {critical_table: star_fort}}
  - {name: ramilies, traits: {refits_torpedoes: true}}
  - {name: zukov, traits: {no_bombers: it carries only assault boats}}
