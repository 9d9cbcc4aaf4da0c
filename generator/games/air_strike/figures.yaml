# The figures of the Air Strike rules. Rolls are on a D6 and distances are in inches.
# A house rules file may change the first three.

# STR is given only at 1, 3 and 6 inches. `straight_line` joins those; `one_per_inch` also fits them.
blast_falloff: straight_line
# Whether a target that is low, fast and small is one harder to track, or three.
tracking_penalty: once
# "2 off the die" against a 1970s missile: the save is roll-under, so that helps the target.
old_missiles: easier_to_escape

# The least roll that makes contact, and the least that then loses it.
contact: {radio: 5, mobile_hq: 4}
contact_lost: 6
# The greatest roll that finds the target, and the turns until the next try.
finds_target: 4
retry_turns: 2
safety_distance: 20
bombs_per_pass: 2
most_bombs: 8
# Turns until a guided missile arrives, where the scenario is silent.
missile_delay: 2

blast_radius: 6
blast_strongest: 6
blast_weakest: 2
# The source's example.
blast_example: {inches: 3, strength: 4}
saves: {Prone: 5, Soft cover: 4, Hard cover: 3}

aim_bonus: 1
air_range: 25
air_penalty: 1

jam: 4
# Off the roll to track a target that is low, fast or small.
hard_to_track: 1
old_missile_shift: 2
warhead_strength: 6

# What the tables list: turns of trying for contact, opponents' AGI, and platforms and weapons by their keys.
contact_turns: [1, 2, 3]
agilities: [1, 2, 3]
targets: [civilian_plane, wwii_fighter, helicopter, drone, jet_fighter, alien_warship]
gun_targets: {Most aircraft: strike_aircraft, Modern attack helicopter: attack_helicopter}
threats: {Modern SAM: sam, 1970s SAM: bloodhound, Stinger: stinger}
