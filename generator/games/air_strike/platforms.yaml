# Every platform of the Air Strike rules. `also` lists other names for it.
# A figure that the rules do not give is left out, and its card has a line to write it on.

strike_aircraft: &jet
  title: Strike aircraft
  art: jet
  flies: true
  called_in: true
  defence: 5
  agility: 3
  hits: 2
  traits: [fast]
  weapons: [{name: iron_bomb}]
  also: [tornado, harrier, buccaneer, bomber]
jet_fighter: {<<: *jet, title: Jet fighter, weapons: [{name: air_to_air_missile}], also: [jet]}
wwii_fighter: &propeller
  {<<: *jet, title: WWII fighter, art: propeller, agility: 2, traits: [], weapons: [], also: [ww2_fighter]}
civilian_plane: {<<: *propeller, title: Civilian plane, art: airliner, agility: 1, also: [airliner]}
helicopter: &helicopter
  title: Helicopter
  art: helicopter
  flies: true
  hovers: true
  defence: 5
  agility: 2
  hits: 2
  traits: [low]
  weapons: [{name: rocket}]
attack_helicopter:
  {<<: *helicopter, title: Attack helicopter, era: modern, defence: 6, weapons: [{name: helicopter_missile}], also: [apache]}
lynx: {<<: *helicopter, title: Attack helicopter, era: 1970s, weapons: [{name: lynx_missile}], also: [lynx_ah1]}
drone:
  <<: *helicopter
  title: Drone
  art: drone
  era: modern
  hovers: false
  weapons: [{name: drone_missile}]
  note: It holds position by flying in a circle 6″ across, and may leave as soon as it has fired.
alien_spacecraft: &spacecraft
  {title: Alien spacecraft, art: saucer, flies: true, huge: true, defence: 8, also: [alien_spaceship, spaceship, spacecraft]}
alien_warship: {<<: *spacecraft, title: Alien warship, jammer: true, also: []}

doodlebug: {title: Flying bomb, art: doodlebug, model: false, weapons: [{name: doodlebug, count: 1}], also: [v1]}
guided_missile:
  {title: Guided missile, art: missile, model: false, era: modern, weapons: [{name: guided_missile, count: 1}], also: [harpoon]}

anti_aircraft_gun: {title: Anti-aircraft gun, art: gun, weapons: [{name: anti_aircraft_gun}], also: [aa_gun, bofors, bofurs]}
armoured_car: {title: Armoured car, art: car, weapons: [{name: armoured_car_gun}], also: [armored_car, fox]}
armoured_vehicle: {title: Armoured vehicle, art: car, weapons: [{name: hmg}], also: [armored_vehicle]}
dalek: {title: Alien gunner, art: sight, weapons: [{name: dalek_laser}], also: [ironside]}

sam_launcher: {title: SAM launcher, art: launcher, era: modern, weapons: [{name: sam}], also: [sam]}
bloodhound: {title: SAM launcher, art: launcher, era: 1970s, weapons: [{name: bloodhound}], also: [thunderbolt]}
stinger: {title: Shoulder-fired missile, art: tube, era: modern, weapons: [{name: stinger}]}
type_45: {title: Destroyer, art: ship, era: modern, salvo: 16, weapons: [{name: sam, count: 48}], also: [type_45_destroyer]}
type_42: {title: Destroyer, art: ship, era: 1970s, salvo: 2, weapons: [{name: sam}], also: [type_42_destroyer]}

radio: {title: Field radio, art: radio, link: radio, also: [backpack_radio, land_rover]}
mobile_hq: {title: Mobile HQ, art: truck, link: mobile_hq, also: [trap_one]}
concrete_bunker: {title: Bunker, art: bunker, shelter: true, defence: 6, hits: 1, also: [bunker]}
steel_bunker: {title: Bunker, art: bunker, shelter: true, defence: 8, hits: 1}

blast_gauge: {title: Blast gauge, art: gauge, model: false, also: [gauge, direction_dial]}
