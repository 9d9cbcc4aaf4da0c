# Every weapon of the Air Strike rules. `also` lists other names for it.

# A bomb misses by (D6 - 1) x `scatter` inches.
bombs:
  iron_bomb: {name: Iron bombs, delivery: dropped, scatter: 3, also: [bomb]}
  guided_bomb: {name: Guided bombs, delivery: dropped, scatter: 1, guided: true}
  guided_missile:
    {name: Guided missile, delivery: ordered, scatter: 1, fails_on: 6, guided: true, also: [harpoon, harpoon_missile]}
  doodlebug: {name: Doodlebug, delivery: timed, scatter: 3, also: [v1, flying_bomb]}

# A rocket that misses lands D6 inches away.
rockets:
  rocket: &rocket
    {name: Rockets, to_hit: 5, strength: 6, blast: 4, nearest: 24, furthest: 100, load: 24, aimed: true, also: [rocket_pod]}
  drone_missile: &missile
    {<<: *rocket, name: Drone missiles, to_hit: 3, load: 2, aimed: false, also: []}
  helicopter_missile: {<<: *missile, name: Helicopter missiles, load: 8, also: [apache_missile]}
  lynx_missile: {<<: *missile, name: Lynx missiles, load: 8, keep_sight: true}

# A figure that is left out comes from the core rules.
guns:
  anti_aircraft_gun: {name: Anti-aircraft gun, range: 50, to_hit: 4, strength: 4, also: [aa_gun, bofors, bofurs]}
  armoured_car_gun:
    {name: Armoured car gun, range: 50, to_hit: 4, strength: 4, anti_air: false, also: [armored_car_gun]}
  hmg: {name: HMG, also: [heavy_machine_gun]}
  dalek_laser: {name: Dalek laser, air_range: 25}

# A missile without an era has that of its platform.
interceptors:
  sam: {name: SAMs, tracking: 2, also: [surface_to_air_missile]}
  bloodhound: {name: Bloodhounds, tracking: 2, era: 1970s, also: [thunderbolt]}
  nuclear_missile: {name: Nuclear missiles, tracking: 2, nuclear: true, also: [nuclear_sam]}
  stinger: {name: Stingers, tracking: 4, era: modern, heat_seeking: true}
  air_to_air_missile: {name: Air-to-air missiles, tracking: 2, airborne: true}
