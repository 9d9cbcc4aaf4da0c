# An aircraft, missile, gun, launcher, radio or bunker. Print it with: cardwright cards THIS-FILE
kind: air_strike
name: My Bomber
# The platform supplies every figure that the rules give. Among the others are jet_fighter, helicopter,
# apache, lynx, drone, doodlebug, harpoon, bofors, sam_launcher, bloodhound, stinger, type_45 and mobile_hq.
platform: strike_aircraft

# All the rest is optional.
era: 1970s                   # or modern
# These replace the platform's own. Among the others are guided_bomb, guided_missile, rocket,
# drone_missile, hmg, sam, nuclear_missile and air_to_air_missile.
weapons:
  - {name: iron_bomb, count: 6}    # bombs come in pairs: 2, 4, 6 or 8
# defence: 5
# agility: 3
# hits: 2
# low: yes                   # low, fast and small each make it harder to track
# jammer: yes
# notes: Anything else that the card should say.
