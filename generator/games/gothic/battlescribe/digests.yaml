# Short wordings of the catalogues' longest rules. The facts are from BSData's catalogues; the wording is our own.
#
# A row replaces a rule whose text has one of its `lengths` and holds the words of `has`, so a rule that is rewritten
# in a catalogue prints in full again. `says` gives each new rule by name; "" keeps the catalogue's name.

- has: may not launch Swiftdeaths
  lengths: [1702]
  says:
    "": 'Fighter and assault boat, 20 cm, with +1 on hit-and-run attacks. Resilient: it saves on 4+ against ordnance once
      a phase, then stops, but may still attack a ship that it touches. They replace its other craft, and halve its bays.'
- has: Thunderhawk gunships combine the abilities
  lengths: [1344]
  says:
    "": 'Fighter and assault boat, 20 cm, with +1 on hit-and-run attacks. Resilient: it saves on 4+ against ordnance once
      a phase, then stops, but may still attack a ship that it touches.'
- has: Thunderhawk Annihilators combine
  lengths: [712]
  says:
    "": 'Fighter and bomber, 20 cm, but no assault boat. Resilient: it saves on 4+ against ordnance once a phase, and may
      still bomb.'
- has: channeling its energy
  lengths: [1662]
  says:
    "": 'Unless crippled, it may charge for two turns without moving or firing, then stay still and must fire. Slide the
      nova template 90 cm from its stem: a ship whose stem it touches takes 8 lance shots past all shields, and one under
      the hole is destroyed. From low orbit it destroys a planet on 2+. Up to three fortresses within a template''s width
      may combine, from their midpoint and past no fortress''s stem; each extra one adds 90 cm and 8 shots. While they
      charge, ordnance and escorts between them are destroyed. A capital ship there takes 8 lance shots for each, with
      no shields or bracing, and breaks the charge: each fortress takes D6 hits, neither moves nor fires next turn, and
      must start again.'
- has: large lumps of rock
  lengths: [1203]
  says:
    Movement: Exactly 10 cm straight ahead, even if crippled or in blast markers. It cannot turn, and cannot use Burn
      Retros or Come To New Heading. All Ahead Full adds 2D6 cm in any direction, and 10 cm or more sets a new course.
      In a gravity well it may turn 45° freely, or take up an orbit.
- has: Tau missiles are drone-guided
  lengths: [1130]
  says:
    Tau missiles: 'Move 20 to 40 cm, first turning up to 45°. From their second Ordnance Phase, first roll a D6 for each
      point of strength: each 6 takes one off.'
    Mantas: Bombers that survive fighters on 4+. Barracudas are ordinary fighters.
- has: Only hive ships have a leadership
  lengths: [921]
  says:
    "": In the Movement Phase it may take a command check for itself, or for a ship or squadron within 45 cm, to override
      instinct and give an order. It may go on until it fails, which stops no other hive ship. Ordnance needs no control.
- has: count their Ld value as 9
  lengths: [883]
  says:
    Automated: Ld 9, less 1 for each hit lost, down to 5. A bridge critical costs 1 more hit instead of Ld. Worth 255
      victory points, or 300 in a pure Demiurg fleet or against Orks. It cannot use Come To New Heading.
- has: so starting at 10
  lengths: [700]
  says:
    Automated: Its Ld is its hits left, down to 5. A bridge critical costs 1 more hit instead of Ld. Worth 350 victory
      points, or 400 in a pure Demiurg fleet or against Orks. It cannot use Come To New Heading.
- has: Demiurg ordnance is reconfigured
  lengths: [611]
  says:
    Demiurg bays: Only a bay that lists torpedoes may fire them, and never in a turn when it launches craft.
- has: gouging out recalcitrant
  lengths: [432]
  says:
    Cutting beam: One lance shot, and one more for each blast marker picked up in this turn's move, up to 8.
- has: more in common with true warships
  lengths: [871]
  says:
    "": +4D6 cm on All Ahead Full. One assault point within 30 cm of a planet, and half a transport, rounded down. Unless
      it serves as a transport, its Rogue Trader squadron has +1 Ld to reload, however many there are.
- has: It is of the Goff Clan
  lengths: [833]
  says:
    "": 'Goffs: +1 Ld to ram, and +1 in boarding. It has boarding torpedoes, and Klaws and a Traktor Field that count as
      no Gubbins. It launches only assault boats, and one extra each time unless both crippled and braced. Large base.
      It cannot use Come To New Heading.'
- has: row upon row of pustules
  lengths: [753]
  says:
    "": They fire as weapons batteries. After each move it may leave one blast marker on its course. Enemies within 15 cm
      get no left shift against it.
- has: swarming clouds
  lengths: [480]
  says:
    "": Works as turrets against attack craft, but not against torpedoes.
- has: Deflectors are NOT shields
  lengths: [722]
  says:
    "": Armour 6+ from the front, lost until a prow critical is repaired. It is not a shield.
- has: Shadowhunters are so nimble
  lengths: [658]
  says:
    "": It may re-roll a failed holofield save against attack craft. It cannot board, and enemies have +1 to board it or
      on hit-and-run attacks.
- has: improved sensor array during its conversion
  lengths: [606]
  says:
    "": +2 Ld, not +1, when an enemy is on special orders. It may ignore prow criticals. Unique, and only a reserve of Battlefleet
      Bakka.
- has: Portals are more precise
  lengths: [583]
  says:
    "": Each gives one more hit-and-run attack, within 10 cm, on a ship whose shields are down, however many hits it has
      left. A raider's target may have at most 6.
- has: equipped with a Netherfield
  lengths: [572]
  says:
    Netherfield: The gunnery table shifts one more column right against it.
    Polarization field: Blast markers and solar flares do it no harm.
- has: Phoenix bombers function exactly
  lengths: [552]
  says:
    "": They may re-roll their number of attacks.
- has: Eldar attack craft benefit greatly
  lengths: [400, 437]
  says:
    "": 'Turrets hit Eldar craft only on a 6. Fighters are resilient: a 4+ save against ordnance, once a phase.'
- has: targeter scrambling
  lengths: [413]
  says:
    Eldar torpedoes: Turrets hit them only on a 6, and they re-roll their misses.
- has: cannot go onto special orders but
  lengths: [540]
  says:
    "": It takes no special orders, and passes every other Ld test. It moves up to 10 cm in any direction, and adds no D6
      in boarding. Warp cannons fire as lances that ignore shields.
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
    "": When its shields collapse, the field fails too on 4+. Repair it like any critical before the ship leaves, or the
      ship counts as destroyed.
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
    "": Once a turn, an extra teleport attack that rolls two dice and applies both, each with the Marines' +1.
- has: it is assumed the critical damage did not take place
  lengths: [306, 307, 406, 407, 408, 444]
  says:
    "": Prow criticals are ignored, and do not move up the table. The hit itself still counts.
- has: Path of the Mariner
  lengths: [442]
  says:
    "": −1 on the Eldar Ld table. Only for scenarios with transports, where it is one transport or two assault points.
- has: large proportion of heavy transports
  lengths: [689]
  says:
    "": Up to half of a scenario's transports may be Merchants with hooks, which count with their escorts towards the escorting
      fleet's points. Each is two transports and four assault points, halved if crippled.
- has: Any Tau vessel within 10cm
  lengths: [245]
  says:
    "": Tau ships within 10 cm re-roll turret misses, and have no shift for range over 30 cm, even while it braces.
- has: Most of the Space Marine battlebarges
  lengths: [663]
  says:
    "": A loyal Chapter may have one as its Venerable Battle Barge, at 35 points more for its crew.
