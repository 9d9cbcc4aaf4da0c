# The figures of Override's conversion of battle armor and infantry, by Death From Above Wargaming.

# From the lightest. A myomer booster adds `myomer` MP.
battle_armor_classes:
  - {name: PA(L), tons: 2/5, anti_mech: true, myomer: 2}
  - {name: Light, tons: 3/4, anti_mech: true, myomer: 2}
  - {name: Medium, tons: 1, anti_mech: true, myomer: 2}
  - {name: Heavy, tons: 3/2, anti_mech: false, myomer: 1}
  - {name: Assault, tons: 2, anti_mech: false, myomer: 1}

infantry_motives:
  foot: {name: Foot, walk: 1, jump: 0, letter: "", tons: 85/1000, anti_mech: true}
  motorized: {name: Motorized, walk: 3, jump: 0, letter: "", tons: 195/1000, anti_mech: true}
  jump: {name: Jump, walk: 1, jump: 3, letter: "", tons: 165/1000, anti_mech: true}
  hover: {name: Mechanized hover, walk: 5, jump: 0, letter: h, tons: 1, anti_mech: false}
  tracked: {name: Mechanized tracked, walk: 3, jump: 0, letter: t, tons: 1, anti_mech: false}
  wheeled: {name: Mechanized wheeled, walk: 4, jump: 0, letter: w, tons: 1, anti_mech: false}
# Ours: the motive above that stands for each of a design's others.
nearest_motives: {leg: foot, scuba: foot, beast: motorized, motorized_scuba: motorized, vtol: hover, submarine: tracked}
# Each weapon's damage is that of so many troops.
full_platoon: 30
infantry_weapons:
  rifle: {name: Ballistic Rifle, damage: 16, ranges: [0, 2], traits: []}
  laser: {name: Laser Rifle, damage: 8, ranges: [0, 2, 4], traits: []}
  machine_gun: {name: Machine Gun (AI), damage: 17, ranges: [0, 2], traits: [heavy, anti_infantry]}
  flamer: {name: Flamer (AI), damage: 14, ranges: [0, 2], traits: [heavy, heat, anti_infantry]}
  srm: {name: SRM, damage: 15, ranges: [0, 2, 4], traits: [heavy, missile]}
  lrm: {name: LRM, damage: 13, ranges: [0, 0, 2], traits: [heavy, missile]}
