# An invented troop carrier with no turret and no main gun.
kind: real_world_vehicle
name: Terrier Carrier
motion: tracked
tons: 11
cruise: 5
to_hit: +2
armor: {front: 6, left: 4, right: 4, rear: 3}
weapons:
  - {name: Heavy machine gun, damage: 2, mount: exposed, range: 2/4/6}
smoke_tubes: 2
smoke_lands: centered two hexes ahead
