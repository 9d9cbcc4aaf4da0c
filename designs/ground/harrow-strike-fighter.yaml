# A conventional jet for ground attack. It cannot leave the atmosphere.
kind: conventional_fighter
name: Harrow Strike Fighter
year: 3010
tons: 40
thrust: 5
engine: ICE
fuel: 320
armor: {nose: 12, wings: 7, aft: 6}
weapons:
  nose:
    - {name: 2x Machine Gun, ammo: 1}
  wings:
    - {name: SRM-4, ammo: 1}
