# Each rule in words, for the cards and the reference sheet. `f` is figures.yaml.

phrases:
  contact: Roll a D6 each turn until you make contact. You need {f.contact[radio]}+ by radio, or {f.contact[mobile_hq]}+ from a mobile HQ.
  contact_radio: The senior officer rolls a D6 once a turn. You make contact on {f.contact[radio]}+.
  contact_mobile_hq: The senior officer rolls a D6 once a turn. You make contact on {f.contact[mobile_hq]}+.
  contact_lost: Once in contact, roll a D6 each turn, and lose contact on a {f.contact_lost}.
  new_pass: An aircraft that is on its way still comes, but you need contact to order another pass.
  computer: "You may also order guided weapons by computer link, or by Hacking: see the main game’s rulebook."
  find: >-
    The aircraft arrives the turn after contact. Roll a D6: on 1–{f.finds_target} it finds the target.
    If it fails, roll again {f.retry_turns} turns later.
  attack: >-
    Drop one pair of bombs per pass. Only one aircraft may bomb each turn.
    Never aim within {f.safety_distance}″ of friends or civilians.
  plan: >-
    Before the game, write down the turn it arrives and the point it is aimed at.
    Everyone hears it one turn before it arrives.
  turn_boxes: Tick each turn in which you have contact, and the turn when the aircraft is due.

  scatter: For each bomb, roll a D6 to see how far it misses. Spin a pencil for the direction.
  missile_scatter: Roll a D6 to see how far it misses. Spin a pencil for the direction.
  bomb_blast: >-
    Each model within {f.blast_radius}″ of where it lands takes D6 hits. The hits’ strength (STR) falls with the distance, as shown.
  rocket_blast: Each model within the blast radius takes one hit.
  saves: Roll a D6 per hit. A model that is prone or in cover ignores the hit on the score shown.
  wound: For each hit that is left, roll its strength (STR) against the target’s defence (DEF), by the main game’s rules.
  shelter: >-
    The bunker takes a bomb’s D6 hits in place of the models inside. If the bunker loses its last Hit box, each model inside takes D6 hits too. A model ignores each hit on a D6 roll of {f.saves[Hard cover]}+.

  rocket: Fire one shot per attack, and roll a D6 to hit. If you miss, it lands D6″ away. Spin a pencil for the direction.
  keep_sight: Keep the target in sight until this helicopter next acts. If you lose sight of it, the missile is wasted.

  burst: Only a weapon that fires bursts may shoot at an aircraft.
  gun_at_aircraft: The shooter rolls only one D6 to hit an aircraft, and adds {f.air_penalty} to the number needed.
  air_range: Count the aircraft as {f.air_range}″ away, unless its model is on the table.
  goes_home: An aircraft that loses one Hit box stops attacking and goes home.

  track: Roll a D6 to track the target. If you succeed, fire the missile.
  on_tail: If you are following on the target’s tail, you track it without a roll.
  track_lost: The missile misses if the track breaks before it strikes. It breaks if you lose sight of the target, or lose your radar.
  jam: A target with a jammer rolls a D6 once a turn. On {f.jam}+, it breaks the track.
  heat_seeking: The target must have an engine. It cannot jam this missile.
  escape: The target rolls a D6 for each missile, and escapes on the numbers in the table.
  salvo: For a salvo, roll to track only once.
  nuclear: A nuclear missile destroys a tracked target. The target gets no roll to escape.
  strike: If it does not escape, roll strength (STR) {f.warhead_strength} against its defence (DEF), as the main game’s rulebook says. If the missile wins, roll a D6 and cross off that many Hit boxes.
  dogfight: >-
    The target may try to shake off its pursuer. Each rolls a D6 and adds its agility (AGI). If the target’s total is higher, it breaks the track. If not, it is still tracked. On a tie, roll again next turn.
