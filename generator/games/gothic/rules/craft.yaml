# What each craft is, by a pattern for its name; the first match holds. `name` gives all spellings one counter.
# Roles are from Battlefleet Gothic: Remastered 1.10 (battlefleet-game.org). Speeds are on the ships' cards.
craft:
  - {match: torpedo bom, name: Torpedo bomber, role: "", art: torpedo_bomber}
  - {match: annihilator, name: Annihilator, role: fighter/bomber, art: fighter_bomber, resilient: true}
  - {match: thunderhawk, name: Thunderhawk, role: fighter/boat, art: gunship, resilient: true}
  - {match: fighta, name: Fighta-bomma, role: fighter/bomber, art: fighter_bomber}
  - {match: '\bfur(y|ies)', name: Fury, role: fighter, art: fighter}
  - {match: swiftdeath, name: Swiftdeath, role: fighter, art: fighter}
  - {match: barracuda, name: Barracuda, role: fighter, art: fighter}
  - {match: darkstar, name: Darkstar, role: fighter, art: fighter, resilient: true}
  - {match: nightwing, name: Nightwing, role: fighter, art: fighter, resilient: true}
  - {match: raptor, name: Raptor, role: fighter, art: fighter, resilient: true}
  - {match: starhawk, name: Starhawk, role: bomber, art: bomber}
  - {match: doomfire, name: Doomfire, role: bomber, art: bomber}
  - {match: eagle, name: Eagle, role: bomber, art: bomber}
  - {match: phoenix, name: Phoenix, role: bomber, art: bomber}
  - {match: razorwing, name: Razorwing, role: bomber, art: bomber}
  - {match: manta, name: Manta, role: bomber, art: bomber, resilient: true}
  - {match: shark, name: Shark, role: assault boat, art: boat}
  - {match: dreadclaw, name: Dreadclaw, role: assault boat, art: boat}
  - {match: vampire, name: Vampire, role: assault boat, art: boat}
  - {match: slavebringer, name: Slavebringer, role: assault boat, art: boat}
  - {match: '^fighters?$', name: Fighter, role: "", art: fighter}
  - {match: '^bombers?$', name: Bomber, role: "", art: bomber}
  - {match: '^assault boats?$', name: Assault boat, role: "", art: boat}
  - {match: spore mine, name: Mega-spore, role: mine, art: mine}
  - {match: '\bmines?\b', name: Orbital mine, role: mine, art: mine}
  - {match: '^torpedoe?s$', name: Torpedoes, role: "", art: torpedoes}
  # A design's own craft keep their names.
  - {match: fighter, role: fighter, art: fighter}
  - {match: bomber, role: bomber, art: bomber}
  - {match: boat, role: assault boat, art: boat}
  - {match: "", role: attack craft, art: fighter}
