# A conventional fighter that mixes missiles with bombs. Its 45 tons take a load of 9.
kind: conventional_fighter
name: Mattock Attack Jet
year: 3020
tons: 45
thrust: 5
engine: ICE
fuel: 320
armor: {nose: 14, wings: 9, aft: 6}
weapons:
  nose:
    - {name: AC/2, ammo: 1}
stores: {dumb_fire: 2, harm: 1, bomb: 3}
