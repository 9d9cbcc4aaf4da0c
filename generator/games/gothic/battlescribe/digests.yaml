# Plain wordings of the catalogues' longer rules. The facts are from BSData's catalogues; the wording is our own.
#
# A row replaces a rule whose text has one of its `lengths` and holds the words of `has`, so a rule that is rewritten
# in a catalogue prints in full again. `says` gives each new rule by name; "" keeps the catalogue's name.

- has: may not launch Swiftdeaths
  lengths: [1702]
  says:
    "": 'Use each as a fighter or an assault boat, adding 1 to hit-and-run rolls. Once per phase, it survives enemy ordnance on 4+;
      it then stops, but may attack a ship that it touches. They replace the other craft and halve the bays.'
- has: Thunderhawk gunships combine the abilities
  lengths: [1344]
  says:
    "": 'Use each as a fighter or an assault boat, adding 1 to hit-and-run rolls. Once per phase, it survives enemy ordnance on 4+;
      it then stops, but may attack a ship that it touches.'
- has: Thunderhawk Annihilators combine
  lengths: [712]
  says:
    "": "Use each as a fighter or a bomber. Once per phase, it survives enemy ordnance on 4+, and may still bomb."
- has: channeling its energy
  lengths: [1662]
  says:
    "": "Unless crippled, charge it for two turns without moving or firing. Next turn, stay still and fire: slide the nova
      template 90 cm from its stem. A ship under the hole is destroyed. Any other whose stem it touches takes 8 lance shots,
      ignoring shields. From low orbit, 2+ destroys a planet."
    Combined fire: "Up to three fortresses within a template’s width may fire from their midpoint, past no fortress’s stem. Each
      extra one adds 90 cm and 8 shots. While they charge, destroy any ordnance or escort between them. A capital ship there takes
      8 lance shots per fortress, ignoring shields and bracing. That breaks the charge: each fortress takes D6 damage, neither
      moves nor fires next turn, and must start again."
- has: large lumps of rock
  lengths: [1203]
  says:
    Movement: "Move exactly 10 cm straight ahead, even if crippled or in blast markers. It cannot turn, and cannot use Burn Retros
      or Come To New Heading. On All Ahead Full, move 2D6 cm more in any direction; on 10 or more, that is its new course. In a
      gravity well, it may turn 45° freely or take up an orbit."
- has: Tau missiles are drone-guided
  lengths: [1130]
  says:
    Tau missiles: "Turn up to 45°, then move 20 to 40 cm. In each Ordnance Phase after launch, first roll a D6 per strength: each
      6 removes 1."
    Mantas: "These bombers survive a fighter on 4+."
- has: Only hive ships have a leadership
  lengths: [921]
  says:
    "": "In the Movement Phase, test its Ld to override instinct and give an order to itself, or to a ship or squadron within 45
      cm. Repeat until it fails; other hive ships may still test. Ordnance needs no test."
- has: count their Ld value as 9
  lengths: [883]
  says:
    Automated: "It starts at Ld 9 and loses 1 per damage, down to 5. A Bridge critical hit deals 1 damage instead of lowering Ld.
      It is worth 255 victory points, or 300 in a pure Demiurg fleet or against Orks. It cannot use Come To New Heading."
- has: so starting at 10
  lengths: [700]
  says:
    Automated: "Its Ld equals its hull boxes left, down to 5. A Bridge critical hit deals 1 damage instead of lowering Ld. It is
      worth 350 victory points, or 400 in a pure Demiurg fleet or against Orks. It cannot use Come To New Heading."
- has: Demiurg ordnance is reconfigured
  lengths: [611]
  says:
    Demiurg bays: Only a bay that lists torpedoes may fire them, and never in a turn when it launches craft.
- has: gouging out recalcitrant
  lengths: [432]
  says:
    Cutting beam: "Roll 1 lance shot, plus 1 per blast marker picked up in this turn’s move, up to 8."
- has: more in common with true warships
  lengths: [871]
  says:
    "": "Add 4D6 cm on All Ahead Full. It scores 1 assault point within 30 cm of a planet, and counts as half a transport, rounded
      down. Unless it serves as a transport, its Rogue Trader squadron adds 1 to Ld to reload, however many it has."
- has: It is of the Goff Clan
  lengths: [833]
  says:
    "": "Add 1 to Ld to ram, and 1 to boarding rolls. It has boarding torpedoes, Klaws and a Traktor Field, which do not count as
      Gubbins. It launches only assault boats; launch 1 extra unless both crippled and braced. Use a large base. It cannot use
      Come To New Heading."
- has: row upon row of pustules
  lengths: [753]
  says:
    "": "Fire them as batteries. After each move, you may place 1 blast marker on its course. Enemies get no shift for being
      within 15 cm."
- has: swarming clouds
  lengths: [480]
  says:
    "": "Use it as turrets against attack craft, but not torpedoes."
- has: Deflectors are NOT shields
  lengths: [722]
  says:
    "": "Its front armour is 6+, except while it has a Prow critical hit. This is not a shield."
- has: Shadowhunters are so nimble
  lengths: [658]
  says:
    "": "Re-roll failed holofield rolls against attack craft. It cannot board. Enemies add 1 to boarding and hit-and-run rolls
      against it."
- has: improved sensor array during its conversion
  lengths: [606]
  says:
    "": "If an enemy is on an order, add 2 to Ld instead of 1. You may ignore Prow critical hits. Only one may be taken, as a
      reserve of Battlefleet Bakka."
- has: Portals are more precise
  lengths: [583]
  says:
    "": "Per portal, make 1 extra hit-and-run attack on a ship within 10 cm whose shields are down. Its size does not matter,
      except that a raider’s target may have at most 6 hull boxes left."
- has: equipped with a Netherfield
  lengths: [572]
  says:
    Netherfield: "Batteries firing at it shift 1 more step toward Ordnance."
    Polarization field: "Ignore damage from blast markers and solar flares."
- has: Phoenix bombers function exactly
  lengths: [552]
  says:
    "": They may re-roll their number of attacks.
- has: Eldar attack craft benefit greatly
  lengths: [400, 437]
  says:
    "": "Turrets need a 6 to hit them. Once per phase, a fighter survives enemy ordnance on 4+."
- has: targeter scrambling
  lengths: [413]
  says:
    Eldar torpedoes: "Turrets need a 6 to hit them. Re-roll their misses."
- has: cannot go onto special orders but
  lengths: [540]
  says:
    "": "It takes no special orders, and passes every other Ld test. Move it up to 10 cm in any direction. In boarding it rolls no
      D6. Fire warp cannons as lances that ignore shields."
- has: the Wage Of Sin must be used
  lengths: [538]
  says:
    "": It must carry the Warmaster, or a Chaos Lord if the Planet Killer is present. It bears only the Mark of Slaanesh,
      and joins no fleet with World Eaters or the Mark of Khorne unless Abaddon leads.
- has: the Scion of Prospero must be used
  lengths: [525]
  says:
    "": It must carry the Warmaster, or a Chaos Lord if the Planet Killer is present. It bears only the Mark of Tzeentch,
      and joins no fleet with Death Guard or the Mark of Nurgle unless Abaddon leads.
- has: the Terminus Est must be used
  lengths: [510]
  says:
    "": It must carry the Warmaster, or a Chaos Lord if the Planet Killer is present. It bears only the Mark of Nurgle,
      and joins no fleet with Thousand Sons or the Mark of Tzeentch unless Abaddon leads.
- has: may only bear the Mark of Khorne
  lengths: [425]
  says:
    "": It bears only the Mark of Khorne, and need be the flagship only if it costs most. It joins no fleet with Emperor's
      Children or the Mark of Slaanesh unless Abaddon leads.
- has: Grunt assault ships embark
  lengths: [526]
  says:
    "": It rams with 2D6, and boards as if it had 2 hits. It has a Traktor Field and a large base, and cannot use Come To
      New Heading. Klaws cost 5 points a ship.
- has: especially powerful Gellar Field
  lengths: [508]
  says:
    "": "When its shields drop to 0, roll a D6: on 4+ the field fails too. Repair it like a critical hit before the ship leaves,
      or the ship counts as destroyed."
- has: especially rare and fulfill
  lengths: [437]
  says:
    "": Worth 500 victory points if destroyed. If it survives, its owner gains 3 renown, or 2 if it is crippled.
- has: Hammer class battle cruisers can opt
  lengths: [498]
  says:
    "": It may swap its rolled Ld with a Kill Kroozer or Terror Ship. In a turn it fires torpedoes or its bombardment cannon,
      and must reload after either.
- has: Dethdeala can opt to swap
  lengths: [217]
  says:
    Best crew: It may swap its rolled Ld with a Kill Kroozer or Terror Ship.
- has: Taken from the elite First Company
  lengths: [470]
  says:
    "": "Once per turn, make an extra teleport attack. Roll two D6, add 1 to each, and apply both."
- has: it is assumed the critical damage did not take place
  lengths: [306, 307, 406, 407, 408, 444]
  says:
    "": "Ignore Prow critical hits, and do not use the next row. The damage still counts."
- has: Path of the Mariner
  lengths: [442]
  says:
    "": "Subtract 1 when you roll for its Ld. Use it only in scenarios with transports, as one transport or two assault points."
- has: large proportion of heavy transports
  lengths: [689]
  says:
    "": Up to half of a scenario's transports may be Merchants with hooks, which count with their escorts towards the escorting
      fleet's points. Each is two transports and four assault points, halved if crippled.
- has: Any Tau vessel within 10cm
  lengths: [245]
  says:
    "": "Tau ships within 10 cm re-roll turret misses and ignore the shift for over 30 cm, even if this ship braces."
- has: Most of the Space Marine battlebarges
  lengths: [663]
  says:
    "": A loyal Chapter may have one as its Venerable Battle Barge, at 35 points more for its crew.
- has: If desired the Prow Torpedoes can be replaced
  lengths: [354, 355, 357, 362]
  says:
    Mechanicus: &gift Before the game, roll once on the Mechanicus Gift table.
- has: requires a roll on the Mechanicus Gift Table
  lengths: [337, 390]
  says:
    Mechanicus: *gift
- has: carries a mass of sensor probes
  lengths: [208]
  # The card says what its Ld includes.
  says: {}
- has: Ignore all negative effects of having
  lengths: [246]
  says:
    "": "Blast markers and gas clouds that touch it do not affect its Ld, speed or repairs. This ends if its shields drop to 0."
- has: May replace torpedoes with a single
  lengths: [303, 304]
  says:
    Defensive corridors: "Add 1 to its roll when it is boarded."
- has: the mid-ship corridor is easy
  lengths: [160, 210]
  says:
    Defensive corridors: "Add 1 to its roll when it is boarded."
- has: Grey Knights are fearsome
  lengths: [260]
  says:
    Grey Knights: "It may not use Thunderhawk Annihilators. You may re-roll its boarding roll once."
- has: Grey Knights are fearsome
  lengths: [338]
  says:
    Grey Knights: "Roll 5D6 on All Ahead Full. It may not use Thunderhawk Annihilators. You may re-roll its boarding roll once."
- has: embarked Adepta Sororitas
  lengths: [387]
  says:
    "": "It never boards. Add 2 to its roll when it is boarded. Subtract 1 from hit-and-run rolls against it. It never counts as
      having a Space Marine crew."
- has: Changer of Ways provides
  lengths: [385]
  says:
    "": "It has 1 extra re-roll. If a re-roll of this ship or its Lord fails, it takes 1 damage."
- has: swirling vortex of Chaos
  lengths: [277]
  says:
    "": "After each Movement Phase, place a blast marker against every ship within 15 cm, friend or foe."
- has: glittering domes and spires
  lengths: [367]
  says:
    "": "It always has a crew of Emperor’s Children Chaos Space Marines."
- has: sensation-craving followers
  lengths: [204]
  says:
    "": "Enemy ships within 15 cm subtract 2 from their Ld."
- has: retinue of Khorne Berzerkers
  lengths: [400]
  says:
    "": "It has a Chaos Space Marine crew with the Mark of Khorne. Add 2 to its boarding rolls. For a teleport attack, roll two D6
      and use the higher."
- has: homicidal followers of Khorne
  lengths: [139]
  says:
    "": "Double its boarding value."
- has: one Dragonship for every two
  lengths: [226]
  says:
    "": "Take at most one per two Wraithships, plus one as an Autarch’s flagship."
- has: Phoenix bombers function as
  lengths: [197]
  says:
    "": "You may re-roll their number of attacks once."
- has: most fearsome members of Yriel
  lengths: [263]
  says:
    "": "It has an Aspect Warrior crew, and may take Vampire raiders for free. A fleet may have only one."
- has: one battleship for every full 1,000
  lengths: [230]
  says:
    "": "Take at most one per full 1,000 points of the fleet."
- has: noted as being 'less than equal'
  lengths: [262]
  says:
    "": "Roll for Ld on the standard table, 6 to 9. Add 1, not 2, to boarding rolls. It has boarding torpedoes, but no Space
      Marine bonus for or against hit-and-run attacks."
- has: Terminator Teleport Assault
  lengths: [177]
  says:
    "": "For a teleport attack, roll two D6 and choose one. It carries the fleet’s only Marshal or Master of the Fleet."
- has: While the Vengeful Spirit
  lengths: [647]
  says:
    "": "For free, its side batteries may be strength 8 at 45 cm, or 10 at 30 cm. For 10 points each, swap its prow lances for
      strength 8 torpedoes, or its dorsal lances for strength 4 at 45 cm."
- has: may not use any of its lance batteries
  lengths: [230]
  says:
    "": "On All Ahead Full or Burn Retros, it cannot fire lances."
- has: increase the range of its lances
  lengths: [256]
  says:
    "": "On Lock On, its lances may fire up to 60 cm. If you use this, it takes a Thrusters critical hit at once."
- has: increase the range of its lances
  lengths: [362]
  says:
    "": "On Lock On, its lances may fire up to 60 cm. If they fire 45 cm or more, it takes a Thrusters critical hit, without the
      extra damage."
- has: up-rated engineering plants
  lengths: [292]
  says:
    "": "With no hull boxes left, roll 3D6 for its fate instead of 2D6. Treat more than 12 as 12."
- has: against every enemy ship in range
  lengths: [366]
  says:
    "": "Roll a D6 against each enemy ship in range: equal or beat its nearest armour to hit, ignoring holofields. Roll a D6 per
      ordnance marker in range: 4+ removes it. It cannot fire while crippled or on an order."
- has: against every ship in range
  lengths: [239]
  says:
    "": "Roll a D6 against each ship in range: equal or beat its nearest armour to hit, ignoring holofields. Roll a D6 per
      ordnance marker in range: 4+ removes it."
- has: poorly distributed mass, Slamblasta
  lengths: [313]
  says:
    "": "After rolling for Ld, you may swap its Ld with a Kill Kroozer’s or Terror Ship’s. It cannot use Come To New Heading."
- has: dragooning the best crew
  lengths: [216, 224]
  says:
    Best crew: "After rolling for Ld, you may swap its Ld with a Kill Kroozer’s or Terror Ship’s."
- has: converted to a fast clipper
  lengths: [216]
  says:
    "": "Instead of a refit, it may give up its main battery for Advanced Drive Technology, for free."
- has: Bombardment cannons fire in the same way
  lengths: [283]
  says:
    "": "It hits on 4+ against ordnance too."
- has: Chaos Space Marine vessels may fire boarding
  lengths: [404]
  says:
    "": "It may fire boarding torpedoes instead of ordinary ones. Add 1 to their hit-and-run rolls."
- has: Kroot Warspheres have powerful engines
  lengths: [199]
  says:
    "": "All Ahead Full needs no Ld test."
- has: fitted with a prow deflector
  lengths: [139]
  says:
    "": "Its front armour is 6+, except while it has a Prow critical hit."
- has: more junior members of the Kor-caste
  lengths: [336]
  says:
    "": "Subtract 1 when you roll for its Ld. Use it only in scenarios with transports, as one transport or two assault points."
- has: The Messenger is an exception
  lengths: [247]
  says:
    "": "It need not join a squadron. It has a Tracking System. Take at most one per 500 points."
- has: Kraken have no spore cysts
  lengths: [399]
  says:
    "": "Roll a D6 per damage, even from blast markers: 4+ cancels it. It need not brace for this, and may take other orders."
- has: A single tombship may be upgraded
  lengths: [240]
  # The fleet's checks cover it.
  says: {}
- has: Only utilised by the largest Necron
  lengths: [1083]
  says:
    Sepulchre: "Use it only when uncrippled and on no order. Make one enemy ship within 20 cm test Ld. If it fails, it loses 1 Ld for
      good, and takes no order, not even Brace, until the end of its next turn. Roll a D6 for each ordnance marker within 20 cm,
      except ordinary torpedoes: 4+ removes it."
- has: sealed tight against hit-&-run
  lengths: [474]
  says:
    "": Enemies subtract 1 from hit-and-run rolls against his ship. Add 1 to its teleport attacks, but not to its boats or torpedoes.
- has: company of Black Legion Traitor
  lengths: [236]
  says:
    "": Double his ship’s boarding value, and add 1 to its boarding rolls.
- has: does not tolerate failure
  lengths: [1304]
  says:
    Failure: "If another ship or squadron fails a test that he re-rolled, fire at least half his ship’s batteries and lances at it.
      Survivors add 1 to their Ld for the game, once only. If it is out of range or arc, it gets no more re-rolls, except from its
      own Chaos Lord with a Mark of Tzeentch. If his own ship fails the re-roll, it takes 1 damage instead."
