# The figures of the Override space rules, and those of Strategic Operations that they call on.

# Native figures are divided by these. A house rules file may change them. Those of damage and heat, and
# the capital point, are in ../../common/constants.yaml.
divisors: {armor: 4, si: 3}

# A facing's threshold is its native armor over this, rounded up.
threshold_divisor: 10
# A critical check succeeds on this or more.
critical_roll: 8
# Thrust that a station-keeping drive builds up in a turn.
station_keeping: 1/5

brackets: [short, medium, long, extreme]
bracket_letters: [S, M, L, X]
range_modifiers: [0, 2, 4, 6]
# The last space hex of each bracket, by the weapon's scale.
ranges:
  standard: [6, 12, 20, 25]
  capital: [12, 24, 40, 50]
# Capital weapons fire by their own `detailed` ranges, or by those `brackets`. A house rules file may change it.
capital_ranges: detailed
# Whether a threshold follows the native armor that is left. A house rules file may change it.
variable_thresholds: false

m_dice:
  # A salvo rolls one die for each so many points of its greatest damage.
  damage_per_die: 3
  # What each face of a d6 adds.
  faces: [1, 2, 3, 0, 0, 0]
  # Damage is placed in groups of this size.
  group: 2

bracketing:
  - {percent: 80, to_hit: -1, weapons: 2}
  - {percent: 60, to_hit: -2, weapons: 3}
  - {percent: 40, to_hit: -3, weapons: 4}

# To hit a unit under `tons` with a gun of each size.
small_target: {tons: 500, capital: 5, sub_capital: 3}
# What a capital laser's anti-aerospace mode adds against such a unit, and against large craft.
anti_aerospace: {small: -2, large: 1}
capacitor: {av: 5, heat: 5}
apollo_to_hit: -1
mass_driver_to_hit: 2
screen_to_hit: 2
# A point defense bay defends with its attack value over `divisor`, rounded up. Any bay needs `weapons`
# to engage a capital missile, which is at +1 to hit for each `armor_step` that it loses, or part.
point_defence: {divisor: 2, weapons: 2, armor_step: 10}

# Decimals are quoted, to stay exact.
jump:
  # The K-F drive's share of the ship's mass.
  core_percent: {standard: "95", compact: "45.25", sub_compact: "50", primitive: "5"}
  primitive_percent_per_light_year: 3
  drive:
    jumpship: {base: "1.2", tons_per_point: 60000}
    warship: {base: "2", tons_per_point: 25000}
  sail: {least_tons: 30, tons_per_point: 20}
  ship_tons_per_sail_ton: {jumpship: 7500, station: 7500, warship: 20000}

# Each class of bay: its printed name, and how its attack is worked out.
bay_classes:
  laser: [laser, direct]
  pulse_laser: [pulse, direct]
  ppc: [PPC, direct]
  ac: [AC, direct]
  lbx_ac: [LB-X, direct]
  plasma: [plasma, direct]
  point_defense: [point defense, direct]
  capital_laser: [laser, direct]
  capital_ppc: [PPC, direct]
  capital_ac: [AC, direct]
  capital_gauss: [Gauss, direct]
  capital_md: [mass driver, direct]
  lrm: [LRM, missile]
  srm: [SRM, missile]
  mrm: [MRM, missile]
  mml: [MML, missile]
  atm: [ATM, missile]
  rocket_launcher: [rocket, missile]
  thunderbolt: [Thunderbolt, missile]
  capital_missile: [missile, missile]
  tele_missile: [tele-operated, missile]
  ar10: [AR10, missile]
  ams: [AMS, none]
  screen: [screen, none]
  artillery: [artillery, none]

# Capital missiles by munition: the printed name, and the launcher whose range bands they use.
warheads:
  barracuda: [Barracuda, Barracuda]
  white_shark: [White Shark, WhiteShark]
  killer_whale: [Killer Whale, KillerWhale]
  santa_anna: [Santa Anna, WhiteShark]
  peacemaker: [Peacemaker, KillerWhale]

# Standard launchers with a choice of rounds; the first is the one that the weapon table describes.
# `times` multiplies the table's attack value, rounding up, out to `reach` brackets. `figure` picks the
# near (0), middle (1) or far (2) damage of the launcher's Override profile.
rounds:
  mml:
    lrm: {name: LRM, times: 1, reach: 3, figure: 2}
    srm: {name: SRM, times: 2, reach: 1, figure: 0}
  atm:
    standard: {name: Standard, times: 1, reach: 2, figure: 1}
    extended_range: {name: ER, times: 1/2, reach: 4, figure: 2}
    high_explosive: {name: HE, times: 3/2, reach: 1, figure: 0}

# The roll that keeps a pilot conscious after one to five hits.
consciousness: [3, 5, 7, 10, 11]
