# A conventional fighter. Copy the figures from its Total Warfare record sheet; the card converts them.
# Print it with:  cardwright cards conventional_fighter.yaml
kind: conventional_fighter
name: My Jet
tons: 30
thrust: 6                # safe thrust
engine: ICE              # or fusion, XL...
fuel: 320                # points: 160 to the ton
# heat_sinks: 6          # needed only for energy weapons
# support: yes           # a fixed-wing support craft

armor:
  nose: 10
  wings: 7               # each wing; or give left_wing and right_wing
  aft: 6

# Locations: nose, wings, left_wing, right_wing, aft, fuselage.
weapons:
  nose:
    - {name: 2x Machine Gun, ammo: 1}    # ammo counts bins; shots counts rounds
  wings:
    - {name: SRM-2, ammo: 1}             # one in each wing

# Missiles, bombs and pods on its hardpoints.
# stores: {bomb: 2}
