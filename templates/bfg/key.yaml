cards:
  - title: A ship’s card
    unit: {kind: unit, design: Lantern Class Cruiser, name: Light Unbidden}
    kinds: [bfg_ship]
    labels:
      - {at: pts, name: Points, says: "What the ship costs, with its options and refits."}
      - {at: Ld, name: Leadership (Ld), says: Write in the ship’s Ld before the game. A Ld test passes if 2D6 rolls this or less.}
      - {at: Speed, name: Speed, says: The farthest that the ship moves in its Movement Phase. It must move at least half this far.}
      - {at: Turns, name: Turns, says: "The most that it may turn, and how far it must first move straight."}
      - {at: Shields, name: Shields, says: How many hits from guns it stops before it takes damage.}
      - {at: Armour, name: Armour, says: The score that an attacker’s die needs. Two figures are for the facings named below them.}
      - {at: Turrets, name: Turrets, says: How many dice it rolls against torpedoes or attack craft that reach it.}
      - {at: Ahead, name: Orders, says: "Tick the special order that it is on: All Ahead Full, Come To New Heading, Burn Retros, Lock On, Reload Ordnance or Brace For Impact."}
      - {at: Torpedoes loaded, name: Loaded, says: "Tick this at the start. Erase it when you launch, and tick it again on Reload Ordnance."}
      - {at: Weapon, name: Weapons, says: Cross off a weapon’s box while it cannot fire.}
      - {at: Arc, name: Arc, says: "The weapon fires into the shaded quarters; the top is the ship’s front. Some cards print L, F and R for left, front and right."}
      - {at: Strength, name: Strength, says: "Use this figure until the ship is crippled. Then use the one under Crippled."}
      - {at: "Battery dice, firing", name: Battery dice, says: "Find the arc that the target is in, and roll the dice under its facing. If your firepower is halved or split, use the gunnery table instead."}
      - {at: Hull, name: Hull, says: Cross off boxes from the left. The ship is crippled once only shaded boxes are left.}
      - {at: Critical hits, name: Critical hits, says: "Cross off a box beside the result, and erase it when repaired. “+1 damage” means cross off 1 more hull box, once."}
      - {at: Victory points, name: Victory points, says: What your opponent scores for this ship when the battle ends.}
  - title: An escort squadron’s card
    unit: {kind: squadron, name: Grey Hounds, ships: [{design: Lurcher Class Frigate, count: 4}]}
    kinds: [escort_squadron]
    labels:
      - {at: Ld, name: Leadership (Ld), says: Roll once for the whole squadron.}
      - {at: Speed, name: Profile, says: These figures are for each ship.}
      - {at: Ahead, name: Orders, says: Tick one special order for the whole squadron.}
      - {at: Weapon, name: Weapons, says: Each ship has all of these.}
      - {at: Cross off each, name: Ships, says: Each box is one escort. Cross it off when it takes 1 damage or any critical hit.}
      - {at: Firepower, name: Battery dice, says: "Find the number of ships that fire at one target, and roll the dice under its facing."}
      - {at: Victory points, name: Victory points, says: What your opponent scores for the squadron when the battle ends.}
terms:
  D6, 2D6, D3: One six-sided die; two added together; half a D6, rounded up. “4+” means a roll of 4 or more.
  Capital ship: A battleship, grand cruiser or cruiser. Smaller ships are escorts, and stations are defences.
  Port, starboard, prow, dorsal, keel: A ship’s left, right, front, top and underside.
  Hits left: The hull boxes that are not yet crossed off.
  Abeam: Side on to the firer.
  Guns: Every weapon but torpedoes and launch bays.
  Ordnance: Torpedoes, attack craft and mines, which move across the table as markers.
  Wave: Attack craft whose markers touch and move together.
  Salvo: One torpedo marker.
  Attack craft limit: The total strength of your fleet’s working launch bays, doubled for Tyranids and Ork hulks. The roster’s summary gives it.
  Shift, step: Move one place along the gunnery table. Toward Defence gives more dice, and toward Ordnance fewer. Stop at either end. A “left” shift is toward Defence, and gives more dice.
  Blast marker: A counter for debris and explosions, which slows ships and spoils aim.
  Hulk: The wreck of a capital ship. A space hulk is something else, a huge ship that is never crippled.
  Stem, base: The rod that holds a model, and the disc under it. Measure from stem to stem. A “large base” is 60 mm across, and others 32 mm.
