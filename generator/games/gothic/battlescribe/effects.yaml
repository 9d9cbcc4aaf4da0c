# What the catalogues' options do, where the files do not say it in a form that can be applied.
# Figures from Battlefleet Gothic: Remastered 1.10 (battlefleet-game.org) and BSData's catalogues. The wording is our own.
#
# An option takes the first row whose `name`, `catalogue` and `ship` patterns all fit; `name` must fit whole.
# An effect is [figure, how, value], then any of `cap`, `weapons`, `only` and `unless`. It replaces any modifier of the
# catalogue by which that option changes that figure. `rule` is printed. An option with no row is said to be not applied.

# For a class of ship, or a commander, by itself.
designs:
  - {name: emperor class.*, catalogue: space marines, effects: [[leadership, add, 1], [strength, halve_up, "", {weapons: bay not_thunderhawk}]]}
  - {name: (mechanicus )?(emperor|oberon) class.*|nicassar caravan, effects: [[leadership, add, 1]]}
  - {name: chaos space hulk, effects: [[leadership, add, -1]]}
  - {name: scion of prospero, effects: [[rerolls, add, 2]]}
  - {name: slaverer, effects: [&boarders [boarding_value, multiply, 2], &own_crew [leadership, add, 1, {unless: [chaos space marine crew]}]]}
  - {name: wage of sin, effects: [*own_crew]}
  - {name: eternal crusader, effects: [*boarders]}
  - {name: hive ship, leadership: 8}

commanders:
  - {name: fleet commander, catalogue: imperial navy|tau, effects: [[leadership, set, 8], &reroll [rerolls, add, 1]]}
  - {name: fleet commander|mechanicus archmagos|hive mind|legion|subplot|ordnance wave}
  - {name: lord admiral rath, effects: [&ten [leadership, set, 10], [rerolls, add, 2]], rule: &rath "Roll one ship refit and one weapons refit for his flagship, at no cost."}
  - {name: master of the fleet, catalogue: imperial navy, effects: [*ten, *reroll], drops_rules: true}
  - {name: master of the fleet|marshal|eldar hero|iyanden bearer of the flame, effects: [*ten]}
  - {name: veteran captain|pirate captain, effects: [[leadership, add, 1], *reroll]}
  - {name: space marines captain, effects: [&marines [leadership_table, set, space_marines]]}
  - {name: inquisitor lord, effects: [[leadership, set, 9], *reroll]}
  - {name: abaddon.*, effects: [*ten, [rerolls, add, 1 per turn], *boarders]}
  - {name: chaos incursion warmaster, effects: [[leadership, set, 8], *reroll]}
  - name: chaos 13th warmaster
    effects:
      - [leadership, add, 2, {cap: 9, unless: &to_ten [fleet of, chaos space marine crew, wage of sin, slaverer]}]
      - [leadership, add, 2, {only: *to_ten}]
      - *reroll
  - {name: pirate prince|dread archon, effects: [[leadership, add, 2]]}
  - {name: autarch.*, effects: [[leadership, set, 9]]}
  - {name: prince yriel.*, effects: [*ten, [craft, append, "Vampire raiders: 25 cm"], [flagship_points, add, -25, {only: [flame of asuryan]}]]}
  - {name: farseers?|re-rolls, effects: [*reroll]}

options:
  # Ranks and re-rolls.
  - {name: fleet admiral ldr 8|explorator|kor'el|leadership 8, effects: [[leadership, set, 8]]}
  - {name: admiral ldr 9|veneratus|kor'o|leadership 9, effects: [[leadership, set, 9]]}
  - {name: (solar admiral|master of the fleet) ldr 10, effects: [*ten]}
  - {name: lord admiral rath ldr 10, effects: [*ten, *reroll], rule: *rath}
  - {name: additional re-roll, effects: [*reroll, [points, set, 25]]}
  - {name: (2|two) (extra )?re-?rolls|aun'o .*, effects: [[rerolls, add, 2]]}
  - {name: (3|three) (extra )?re-?rolls, effects: [[rerolls, add, 3]]}
  - {name: '((1|one) )?(extra )?re-?roll|(warlord )?extra .*re-?rolls.*|aun''el .*|hive mind influence.*|ultramarines', effects: [*reroll]}
  - {name: hive mind imperative, rule: Pass one Ld test without rolling.}
  - {name: marshal, effects: [*ten]}
  - {name: inquisitor lord, effects: [[leadership, set, 9], *reroll]}
  - name: ordo xenos
    effects: [[leadership, add, 1]]
    rule: "Roll for a refit, and add it by hand: 1 Ld +1, 3 shields +1, 4 turrets +1, 5 speed +5 cm, 6 turns doubled."
  - {name: ordo (hereticus|malleus), effects: [[leadership, add, 1]]}

  # Chaos.
  - name: chaos lord
    commander: true
    effects:
      - [leadership, set, 8, {only: [incursion]}]
      - [points, set, 50, {only: [incursion]}]
      - [leadership, add, 1, {cap: 9, unless: [incursion, chaos space marine crew, wage of sin, slaverer]}]
      - [leadership, add, 1, {only: [chaos space marine crew, wage of sin, slaverer], unless: [incursion]}]
  - {name: mark of nurgle, effects: [[hits, add, 1, {unless: [terminus est, space hulk]}]]}
  - {name: mark of tzeentch, effects: [[rerolls, add, 1, {unless: [scion of prospero]}], [points, set, 30, {only: [incursion]}]]}
  - {name: mark of khorne, effects: [[boarding_value, multiply, 2, {unless: [slaverer]}]]}
  - {name: thunderhawk gunship, catalogue: chaos|pirate, effects: &gunships [[strength, halve_down, "", {weapons: bay not_thunderhawk}]]}
  - {name: thunderhawk gunship, ship: loyalist venerable, effects: *gunships}

  # The Imperium.
  - {name: \+1 turret \(whole squadron\), effects: [&turret [turrets, add, 1]]}
  - {name: \+1 turret, catalogue: mechanicus|inquisition, ship: frigate|destroyer, effects: [*turret, [points, set, 5]]}
  - {name: bakka turret, ship: armageddon|retribution, effects: [*turret]}
  - {name: extra armor, effects: [[armour, set, 6+ front/5+]]}
  - {name: shark assault boats, effects: [[craft, append, "Sharks: 30 cm"], [strength, strip_craft, "", {weapons: bay}]]}
  - {name: gorgon \(torpedos\), effects: [[weapon, remove, "", {weapons: nova_cannon}]]}
  - {name: 1\. short burn torpedoes, effects: [[range, set, 40 cm, {weapons: torpedoes}]]}
  - {name: 1\. increase weapon range, effects: [[range, add, 15, {weapons: not_bay not_torpedoes}]]}
  - {name: 2\. \+1 shield, effects: [&shield [shields, add, 1]]}
  - {name: 4\. advanced lateral thrusters, effects: [[turns, add, 45]]}
  - {name: 1\. firepower reduction, effects: [[strength, halve_up, "", {weapons: battery}], [strength, halve_up, "", {weapons: lance}]]}
  - {name: 2\. structure compromised, effects: [[hits, add, -2]]}
  - {name: 3\. close proximity weakness, effects: [[turrets, add, -2]]}
  - {name: 4\. slow controls, effects: [[turn_distance, add, 5]]}
  - {name: 5\. thruster reduction, effects: [[speed, add, -5]]}

  # The Heresy.
  - {name: space marines|escort astartes crew, effects: [*marines]}
  - {name: additional shield, catalogue: armada imperialis, ship: astartes strike cruiser, effects: [*shield]}
  - {name: nova cannon \(iron warriors.*, effects: [&nova [weapon, add, Prow nova cannon; 30-150 cm; 1; Front]]}
  - {name: lord daros|minotaur, effects: [[weapon, remove, "", {weapons: prow torpedoes}], *nova]}
  - {name: 'with fp8, 30cm bombardment cannons', effects: [[weapon, set, bombardment cannon; 30 cm; 8, {weapons: broadside battery}]]}
  - {name: 'with fp16, 30cm weapons batteries', effects: [[weapon, set, weapons battery; 30 cm; 16, {weapons: broadside battery}]]}
  - {name: salamanders, rule: "Crippled ships with an Astartes crew lose a quarter of shields, turrets and weapons. Their cards show half."}

  # Eldar.
  - {name: vampire raiders, effects: [[craft, append, "Vampire raiders: 25 cm"]]}
  - {name: ghostship, effects: [[critical_on, set, 6]]}

  # Orks.
  - name: ork warlord
    commander: true
    effects: [*reroll, [points, set, 40, {unless: [clanz]}], [boarding_value, multiply, 2, {unless: [clanz, hulk]}]]
  - {name: extra power fields, effects: [*shield, [points, set, 50, {only: [hulk]}]]}
  - {name: maniac turrets, effects: [[turrets, set, D3]]}
  - {name: extra turrets, catalogue: ork, effects: [[turrets, add, 2, {unless: [escort]}], [turrets, add, 1, {only: [escort]}]]}
  - {name: extra turret \(3\), effects: [*turret]}
  - {name: dakka dakka, ship: grunt|onslaught|ravager, effects: [*turret]}
  - {name: shoopa boostas, effects: [&boosted [speed, add, 5, {unless: [hulk]}]]}
  - {name: evil suns, effects: [*boosted, &once [points, once_a_squadron, ""]]}
  - {name: death skulls, effects: [*once], rule: "May swap heavy gunz for strength 2 lances of range 30 cm, or 15 cm on escorts. The card shows the gunz."}
  - {name: blood axes, effects: [*once], rule: "The Warlord's ship may roll one refit for 20 points. Add it by hand."}
  - {name: bad moons|goffs|snake bites, effects: [*once]}
  - name: looted lances
    effects:
      - [weapon, set, looted lances; 30 cm; 2, {weapons: heavy, unless: [escort]}]
      - [weapon, set, looted lances; 15 cm; 2, {weapons: heavy, only: [escort]}]
  - {name: shokk-attack lance, effects: [[weapon, remove, "", {weapons: prow heavy}], [weapon, add, Prow shokk-attack lance; 30 cm; Special; Front]]}
  - {name: klaws, effects: [[weapon, add, Klaws; Contact; Special (2 dice)]]}
  - {name: assault karrier, effects: [[craft, set, "Assault boats: 30 cm"]], rule: Launch 1 extra marker each time.}
  - {name: boarding torpedos.*, effects: [[range, append, "(boarding 20 cm)", {weapons: torpedoes}]]}

  # Pirates and Tau.
  - {name: 1 long range sensors, effects: [[turrets, add, 0], [leadership, add, 1]]}
  - {name: 4 ship defence grid, effects: [*turret]}
  - {name: 6 pick one of the above, effects: [[turns, multiply, 2]]}
  - {name: manufacturing& research module, effects: [[shields, set, 1], [shields, add, 1, {cap: 3}]]}
  - {name: gravitic hook|ion cannon turret|railgun battery|launch bay, ship: ^tau orbital, effects: [*turret]}

  # Tyranids.
  - {name: solar vanes, effects: [[speed, add, 5]]}
  - {name: extra spore cyst, effects: [*turret]}
  - {name: reinforced carapace, effects: [[hits, add, 1]]}
  - {name: more discharge vents, effects: [[turn_distance, add, -5]]}
  - {name: mega-spore mines, effects: [[craft, set, "Mega-spore mines: 10 cm"], [points, for_each_bay, 10]]}
  - {name: no of launch bays, effects: [[points, set, 0]]}
  - {name: adrenaline sacs, rule: Move 1D6 cm further on All Ahead Full.}
  - {name: psychic scream, rule: Enemies within 15 cm subtract 2 from their Ld.}
  - {name: mucous membrane, rule: "Bombers and assault boats subtract 1 from attack rolls against it. Torpedoes need 1 more to hit it, but a 6 always hits."}
  - {name: accelerated healing, rule: "Roll 2 more repair dice, after any halving."}
  - {name: drone link, rule: "Within 15 cm of a Vanguard drone, shift pyro-acid 1 step toward Defence."}
  - {name: tenacity, rule: "All Ahead Full, Come To New Heading and Burn Retros do not halve its pyro-acid or bio-plasma."}

  # The catalogue's own modifier does the work, and a roster has it in its figures.
  - name: '\+1 turret|(more )?dakka dakka|bakka turret|additional shield|extra shield.*|2\. advanced engines|cypra probatii.*|.*\(improved range\)|3 advanced shielding|5 adanced drive technology|upgraded hull|prow deflector|habitat module'
  # The rules know these by their names.
  - name: '.*torpedo bom.*|special attack craft|refitted torpedoes|[2-6]\. ?\w+ (torpedoes|bombs).*|looted torpedos|thunderhawk .*|sepulchre|chaos space marine crew|1\. emergency energy reserves'
  # These change no figure on a card.
  - name: '(as )?standard|none|normal|regular .*|squadron|(fury|swiftdeath) fighters.*|barracudas|mantas|more gubbins|ork clan|select refit|power ram.*|ram prow|fire ship|foebane'
  - name: '.*terminator.*|.*honou?r guard|daemon ship|mark of slaanesh|mimic engines|aspect warriors|imperious.*|.*targett?ing matrix|24th destroyer.*'
  - name: '6\. augmented weapon relays|3\. repulsor shielding|4\. fleet defense turrets|mega armored boarding parties|maniac gunners|mad meks|tellyporta|traktor field'
  - {name: '[1-6]\. .*', ship: subplot}
  - {name: 'assault boats|fighters|s4 boarding torpedoes', ship: ordnance wave}
