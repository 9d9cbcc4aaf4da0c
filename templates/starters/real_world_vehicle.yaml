# A modern armored vehicle for BattleTech. Print it with: cardwright cards THIS-FILE
kind: real_world_vehicle
name: My Tank
tons: 48
cruise: 4                    # flank speed follows from this, unless you add `flank`
armor: {front: 35, left: 18, right: 18, rear: 9, turret: 38}    # leave `turret` out if it has none
weapons:
  - name: 105 mm gun
    damage: 2/32             # basic damage / penetration; one number is both
    mount: turret            # turret, coaxial, exposed, front, left, right or rear
    range: 7/14/21           # optional, as are rounds, minimum_range, infantry_damage and count
    rounds: 30
  - {name: Machine gun, damage: 1, mount: coaxial, range: 1/2/3}

# All the rest is optional.
motion: tracked              # or wheeled
smoke_tubes: 4
engine_smoke: yes
blow_out_panels: no          # or the location that has them, such as turret
# smoke_lands: centered two hexes ahead
# to_hit: +1                 # added to every shot at this vehicle
# structure: 5               # in each location; normally one for every 10 tons
# notes: Anything else that the card should say.
