cards:
  - title: An aircraft’s card
    unit: {kind: unit, design: Tornado}
    labels:
      - {at: Defence (DEF), name: Defence, says: An attacker rolls a hit’s strength against this number.}
      - {at: Agility (AGI), name: Agility, says: "The higher it is, the more easily the aircraft escapes missiles and pursuers."}
      - {at: Goes home, name: Hit boxes, says: Cross one for each hit that harms it. The box says what then happens.}
      - {at: Iron bombs, name: Bombs carried, says: Cross one box for each pair that it drops.}
      - {at: Call it in, name: Calling it in, says: Follow these steps in order before it can attack.}
      - {at: Misses by, name: Where a bomb lands, says: Read down from your D6 roll to the distance of the miss.}
      - {at: STR on the target, name: Strength on the target, says: The target takes hits of this strength. A dash means that the blast misses it.}
      - {at: Prone, name: Saves, says: A model ignores a hit on this D6 roll or higher. Use its best save only.}
      - {at: When it is shot at, name: Enemy fire, says: Use this column when guns or missiles attack the aircraft.}
      - {at: STR 6, name: The blast ruler, says: Put its left end where the bomb lands. Each model takes hits of the strength beside it.}
terms:
  D6: One six-sided die. “4+” means a roll of 4 or higher, and “D6 hits” means as many hits as you roll.
  STR: The strength of a hit.
  DEF: A target’s defence. The main game’s rules say what STR needs to roll against it.
  AGI: Agility.
  Hit box: These boxes record damage. A model is destroyed when its last box is crossed off.
  SAM: A surface-to-air missile.
  Burst: Several shots fired at once, by the main game’s rules.
  Pass: One run of an aircraft over its target.
  Auto: The launcher tracks this target without a roll.
