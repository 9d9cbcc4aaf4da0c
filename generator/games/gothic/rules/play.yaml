# The rules of play, from Battlefleet Gothic: Remastered 1.10 (battlefleet-game.org). The wording is our own.
# Fronts, backs and the reference sheet all take their sentences from here, by these keys. Each is [its lead, its text].
#
# One word has one meaning: an attack scores "hits", a ship takes "damage", and its "hull boxes" count what it has left.

phases:
  - [Movement Phase, "For each ship or squadron, try a special order if you wish. Then move it."]
  - [Shooting Phase, "Fire each ship’s guns. Then launch its ordnance: torpedoes and attack craft."]
  - [Ordnance Phase, "Move all your ordnance. Then your opponent moves theirs."]
  - [End Phase, "Fight boarding actions and teleport attacks. Both players then repair. Last, remove D6 blast markers that touch no ship."]

# What a front says beside the title of each step.
hints:
  orders: Name an order and roll 2D6. On Ld (Leadership) or less, tick it.
  hull: Cross off 1 box per damage.
  escorts: Cross off each ship that is destroyed.

rules:
  # Orders and movement.
  orders: [Giving an order, "Name it before the ship moves, and pass a Ld test. It lasts until your next turn. After one failure, give no more orders this turn, except to brace."]
  test: [Ld test, "Roll 2D6. You pass on the ship’s Ld (Leadership) or less."]
  checks: [Ld for orders, "Subtract 1 from Ld if the ship touches a blast marker. Add 1 if any enemy is on an order. Ld never goes over 10."]
  brace: [Bracing, "You may test to brace at any time before an attack is rolled. It lasts to the end of your next turn."]
  halving: [Halving, "Round up. An order that halves batteries halves all other guns too, and stops a nova cannon from firing."]
  rerolls: [Re-rolls, "Cross off a re-roll box to roll one failed Ld test again."]
  bridge: [Flagships, "A Bridge critical hit also takes away a flagship’s re-rolls."]
  moving: [Moving, "Move straight ahead, from half to full speed. You may turn once, up to the angle under Turns. Before turning, a battleship must move 15 cm, and a cruiser 10 cm."]
  squadron: [Squadron, "Keep each ship within 15 cm of another. Make one Ld test and give them all the same order."]
  ramming: [Ramming, "On All Ahead Full, name one target before you roll the extra distance. Then test Ld, using 3D6 if the target is of a smaller type, 2D6 if it is the same, or 1D6 if it is larger. From the smallest, the types are escort, cruiser, battleship and defence."]
  ram_damage: [Ram damage, "If you pass and the bases meet, roll a D6 per hull box that your ship started with. Each die that equals or beats the target’s armour deals 1 damage. Ignore shields."]
  ram_reply: [The rammed ship, "Roll a D6 per 2 hull boxes that you started with. Roll one per box if you are struck head on, or are a defence. Each die that equals or beats the rammer’s front armour deals it 1 damage. The rammer then finishes its move."]
  disengaging: [Disengaging, "To leave the battle, move off the table or pass a Ld test after moving. Add 1 to Ld per blast marker within 5 cm, and 3 for terrain within 15 cm. Subtract 1 per enemy ship or ordnance marker within 15 cm. A roll of 11 or 12 always fails. If you fail, the ship cannot fire, launch or take any order but Brace this turn."]

  # Shooting.
  target: [Target, "Fire at the nearest enemy in the weapon’s range and arc. To choose another, first pass a Ld test."]
  firepower: [Firepower, "Add up the strength of all batteries firing at one target. Look up that total to find how many dice to roll."]
  escort_firepower: [Escorts, "Add up the batteries of all escorts firing at one target. If their order halves batteries, halve that total."]
  batteries: [Batteries, "Roll the battery dice. A die hits if it equals or beats the target’s armour."]
  aspects: [Target’s facing, "Use Closing if the target’s front faces you, Abeam if its side, and Away if its rear."]
  # A table of dice has a {line} for each target: a column or a row. {better} and {worse} are the ways along it.
  shifts: [Shifts, "If the target is within 15 cm, go 1 {line} {better}. Go 1 {worse} for each of these: it is an escort; it is over 30 cm away; a blast marker is in the way."]
  lances: [Lances, "Roll a D6 per point of strength. Each 4+ hits, whatever the armour."]
  at_ordnance: [Firing at ordnance, "Batteries and lances need a 6. One hit removes the marker."]
  shields: [Shields, "Each shield stops 1 hit from guns. For each hit stopped, place a blast marker against the base, toward the firer. Each marker touching the base cancels 1 shield until the ship moves clear."]
  blast_moving: [Moving ships, "If you move through or away from any blast markers, lose 5 cm of speed. If your Shields figure is 0, also roll a D6: a 6 deals 1 damage."]
  blast_shooting: [Batteries, "A marker is in the way if it lies between the ships or touches either."]
  blast_ordnance: [Ordnance, "If ordnance crosses markers, or attacks a ship touching one, roll one D6. A 6 removes the whole wave or salvo."]

  # Ordnance.
  launching: [Launching, "Ships start loaded. After launching, a ship must use Reload Ordnance before it launches that weapon again."]
  craft_limit: [Attack craft, "Launch 1 marker per point of bay strength. Move each up to its speed, in any direction. Never have more in play than your fleet’s attack craft limit."]
  contact: [Contact, "Ordnance attacks as soon as it touches a base, in any phase. It ignores shields."]
  turrets: [Turrets, "Before ordnance attacks, roll a D6 per turret. Each 4+ removes 1 torpedo strength or 1 craft, fighters first. In one phase, fire at torpedoes or at craft, not both."]
  torpedoes: [Torpedoes, "Move straight at full speed. Against any ship touched, roll a D6 per point of strength. Each die that equals or beats the ship’s armour deals 1 damage, and takes 1 off the salvo’s strength."]
  fighters: [Fighters, "When one touches enemy craft or a torpedo salvo, remove both markers. Fighters cannot harm ships. One touching a friendly ship may move with it."]
  bombers: [Bombers, "For each, roll a D6 and subtract the target’s turrets. Roll that many dice. Each die that equals or beats the target’s lowest armour deals 1 damage. Then remove the bomber."]
  escorted_bombers: [Fighters with bombers, "Each fighter in the wave, even one shot down, gives the bombers 1 more attack die. Add at most 1 die per surviving bomber."]
  boats: [Assault boats, "Each that survives the turrets makes one hit-and-run attack. Then remove the boat."]
  boarding_torpedoes: [Boarding torpedoes, "Each hit makes a hit-and-run attack instead of dealing damage."]
  resilient: [Resilient craft, "Once per phase, when other ordnance would remove one, roll a D6. On 4+ it stays."]

  # Damage and the End Phase.
  damage: [Damage, "Cross off 1 hull box for each hit that shields do not stop."]
  criticals: [Critical hits, "Roll a D6 per point of damage. For each 6, roll on the ship’s critical table. If a result cannot apply, use the next higher roll. Extra damage from the table causes no more critical hits."]
  lost_escort: [Losses, "An escort is destroyed by any critical hit, or when its last box is crossed off. Replace it with a blast marker."]
  no_hull: [No hull boxes left, "A capital ship is destroyed. Roll 2D6 for its fate, on the table of this name."]
  crippled: [Crippled, "Once half its hull boxes are crossed off, a ship loses 5 cm of speed. Halve its shields, turrets and weapon strengths, rounding up."]
  crippled_braced: [Crippled and braced, "Halve the crippled weapon strengths again, rounding up."]
  crippled_limits: [While crippled, "The ship cannot fire a nova cannon, make teleport attacks, or add its turrets to another ship’s."]
  fires: [Fires, "After repairs, take 1 damage for each fire still burning."]
  hit_and_run: [Hit-and-run attack, "Roll a D6. A 1 fails. On 2–6, the target suffers the critical hit with that number. An escort is instead destroyed on 4+. A braced target rolls its own D6, and cancels the attack on 4+."]
  teleport: [Teleport attack, "Once per turn, a capital ship may make a hit-and-run attack on an enemy within 10 cm. The target must have no shields up, and no more hull boxes left than the attacker. The attacker must be uncrippled, and on Lock On, Reload Ordnance or no order."]
  boarding: [1. Declare, "Declare boarding when your ship moves into contact with an enemy’s base. It cannot fire or launch this turn."]
  boarding_value: [2. Compare, "In the End Phase, count each ship’s hull boxes left: its boarding value. The defender adds its turrets."]
  boarding_roll: [3. Roll, "Each player rolls a D6 and adds every bonus below that applies."]
  boarding_result: [4. Apply, "The ship with the lower total takes the difference as damage. Each ship then rolls a D6, and suffers a critical hit on the score below. Bracing stops none of this."]
  boarding_draw: [A draw, "Neither ship may move, fire or launch. Fight again every End Phase until one is destroyed."]
  boarding_kill: [A kill, "If boarding takes a ship’s last hull box, do not roll for its fate. Use the lowest result under No hull boxes left: it is a hulk."]

# Sentences that take a ship's own figures.
phrases:
  critical_roll: "Roll a D6 per damage taken. For each {needed}, roll {dice} here."
  solid_critical_roll: Roll a D6 per damage taken. For each {needed}, take 1 more damage.
  repair: In each End Phase, roll a D6 per hull box left{more}. Each {needed} repairs one critical hit{lasting}. Roll half the dice if touching a blast marker.
  torpedo_hazard: Until the salvo is fired, a critical hit on its tubes adds {danger}.
  mine_hazard: A critical hit on the launch bays also causes {danger}.

# How each sort of weapon attacks, in the few words that fit beside it.
attacks:
  battery: use the battery dice
  rolled_battery: roll strength; see gunnery table
  lance: 1 die per strength; 4+ hits
  torpedoes: salvo moves {speed}
  bay: launch 1 per strength
  special: see its rule below

boarding_bonuses:
  - [Your boarding value is higher, "+1"]
  - ["Or at least 2, 3 or 4 times the enemy’s", "+2, +3, +4"]
  - [The enemy touches a blast marker, "+1"]
  - [The enemy is on a special order, "+1"]
  - [The enemy is crippled, "+2"]
  - [Your crew are Orks or Chaos, "+1"]
  - [Your crew are Space Marines, "+2"]
boarding_criticals:
  Difference: ["1", "2", "3", "4", 5 or more]
  Loser’s critical hit: [5+, 4+, 3+, 2+, always]
  Winner’s critical hit: [5+, 5+, "6", "6", never]

# Printed for a ship whose shields or weapons hold the key.
weapons:
  holofield: [Holofields, &holofields "Batteries firing at this ship shift 1 toward Ordnance. Roll a D6 per hit from other weapons: 2+ cancels it. You cannot cancel blast markers or area effects."]
  shadowfield: [Shadowfield, *holofields]
  pulsar: [Pulsar lance, "Roll a D6 per strength; 4+ hits. Count each hit, then roll that die again. Stop when it misses or has hit 3 times."]
  phantom: [Phantom lance, "Roll a D6 per strength. A 4 scores one hit; a 5 or 6 scores two."]
  bombardment: [Bombardment cannon, "Find its dice as for a battery. Each 4+ hits, whatever the armour. Then roll a D6 per damage: each 4+ is a critical hit."]
  heavy gunz: [Heavy gunz, "Fire as a battery, with no shift for range. Each hit counts as 2."]
  nova cannon: [Nova cannon, "Place the template, then move it 1D6 cm in a random direction. Over 45 cm use 2D6, and over 60 cm use 3D6. A ship under its centre hole takes D6 hits; any other under it takes 1."]

# What differs for a fleet, beyond its special orders. A rule with `on_front` is on the fronts of ships that have that sort of weapon.
fleets:
  - {factions: [eldar], lead: Eldar movement, text: "Turn to face any way, then move straight, from 0 up to your speed. Use the first speed if the sun’s table edge is ahead, the second if behind, and the third if to a side. Move again at the end of your own Ordnance Phase."}
  - {factions: [eldar], lead: Eldar batteries, text: Treat every ship as Closing., on_front: battery}
  - {factions: [eldar, dark_eldar], lead: Eldar ordnance, text: Enemy turrets need a 6 to hit it.}
  - {factions: [eldar], lead: Eldar torpedoes, text: Roll each miss again.}
  - {factions: [eldar], lead: Eldar critical hits, text: "Each point of damage causes one on 4+, not 6."}
  - {factions: [necrons], lead: Necron repairs, text: "Each 4+ repairs a critical hit, not each 6."}
  - {factions: [necrons], lead: Necron hulls, text: "Roll a D6 per hit. If it equals or beats the save printed under Shields, cancel the hit."}
  - {factions: [space_marines, grey_knights], lead: Space Marines, text: "Add 1 to your hit-and-run rolls. Enemies subtract 1 from theirs against you."}
  - {factions: [tau], lead: Tau boarding, text: Halve the boarding value of Kor’vattra ships.}
  - {factions: [tyranids], lead: Tyranid spores, text: "Use the number of spores as both shields and turrets, even when crippled."}
  - {factions: [tyranids], lead: Tyranid boarding, text: Double your boarding value.}

# What the cards and the reference sheet leave to the rulebook, with the faction that needs it. A ruling on the topic takes its place.
gaps: {Terrain: null, Scenarios: null, Tyranid instinct: tyranids, Tyranid weapons: tyranids, Necron weapons: necrons}
