# What the equipment line calls an item, by its name in the equipment table or else by the first
# flag here that it has. `@` stands for its location.
items:
  ISLaserAntiMissileSystem: LAMS
  CLLaserAntiMissileSystem: LAMS
  ISAPDS: APDS
  ISBAAPDS: APDS
  ISBPod: B-Pods
  ISMPod: M-Pods
  ISC3MasterUnit: C3M @
  ISC3MasterBoostedSystemUnit: C3BM @
  CLLightTAG: L-TAG
  CLBALightTAG: L-TAG
  BeagleActiveProbe: Beagle Probe
  CLLightActiveProbe: Light Probe
  ISBALightActiveProbe: Light Probe
  ISImprovedSensors: Improved Sensors
  CLImprovedSensors: Improved Sensors
  NovaCEWS: Nova CEWS
  WatchdogECMSuite: [Active Probe, ECM]
  Improved Jump Jet: Improved Jump Jets
  MechanicalJumpBooster: Jump Boosters
  CLBAMyomerBooster: Myomer Booster
  ISSmallShield: Small Shield @
  ISMediumShield: Medium Shield @
  ISLargeShield: Large Shield @
  Camo System: Camo System
  Prototype TSM: Prototype TSM
  DNICockpitModification: Direct Neural Interface
  EIInterface: EI Interface
  DamageInterruptCircuit: Damage Interrupt Circuit
  Dual Cockpit: Dual Cockpit
flags:
  ams: AMS
  tag: TAG
  c3_master: C3M @
  mg_array: MG Array @
  ap_pod: A-Pods
  caseii: CASE II @
  case: CASE @
  targcomp: Targeting Computer
  artemis: Artemis IV
  artemis_v: Artemis V
  apollo: Apollo FCS
  actuator_enhancement_system: AES @
  ppc_capacitor: PPC Capacitor @
  angel_ecm: Angel ECM
  ew_equipment: EW Equipment
  ecm: ECM
  bloodhound: Bloodhound Probe
  bap: Active Probe
  c3sbs: C3BS @
  c3s: C3S @
  c3i: C3i
  tsm: TSM
  industrial_tsm: Industrial TSM
  shoulder_turret: Turret @
  head_turret: Turret @
  quad_turret: Turret @
  jump_booster: Jump Booster
  mechanical_jump_booster: Mechanical Jump Booster
  detachable_weapon_pack: DWPs
  modular_armor: Modular Armor @
  laser_insulator: Laser Insulator @
  risc_laser_pulse_module: Pulse Module @
  nullsig: Null Signature
  voidsig: Void Signature
  chameleon_shield: Chameleon Shield
  talon: Talons
  spikes: Spikes
  magnetic_clamp: Magnetic Clamps

# What the front of a card spells out.
plain_names: {IT: Infantry space, cXL Engine: Clan XL Engine, cXXL Engine: Clan XXL Engine}

# Munitions that the weapon's own row allows for, so that a magazine need not name them.
usual_munitions: [standard, cluster, lrm, srm, artemis_capable, artemis_v_capable, extended_range, high_explosive]

engines: {xl: XL Engine, xxl: XXL Engine, light: Light Engine}
gyros: {heavy_duty: HD Gyro}
cockpits: {small: Small Cockpit, torso: Torso Cockpit}

# How a crowded card shortens a weapon's name, in this order.
abbreviations:
  {Pulse Laser: Pulse, Laser: Las, Medium: Med, Large: Lg, Small: Sm, Heavy: Hvy, Light: Lt, Improved: Imp,
   Prototype: Proto, Machine Gun: MG, Autocannon: AC, Gauss Rifle: Gauss, " Artillery": "", Rocket Launcher: RL}

# By each track's key, what follows its label; and what a compact card's boxes say.
tracks:
  hints:
    crew: rolls need +1 per hit
    legs: &slowed "−{slowing_hit} Move, −1 TMM per hit"
    motive: *slowed
    stunned: next turn’s rolls
    avionics: piloting checks need more
    ship_engine: thrust lost; D is all
    sensors: add to the number to hit
    fcs: "fire control: add to the number to hit; at D, you cannot fire"
  short_boxes: {falls: fall}

# Over the heat scale, by whether Sinks come off first.
heat_hints:
  true: Add this turn’s heat, subtract Sinks, and apply each effect up to your new heat. Rolls are on 2d6.
  false: Add this turn’s heat, suffer that step and all lower ones, then subtract Sinks. Rolls are on 2d6.

# Where the bays of each arc fire, while a DropShip is on the ground.
grounded_arcs:
  spheroid:
    Nose: only at targets in the air
    Fore left: &left at anything on the ship’s left
    Aft left: *left
    Fore right: &right at anything on the ship’s right
    Aft right: *right
    Aft: only at what is beneath the ship
  aerodyne:
    Nose: up to 60° either side of straight ahead
    Left wing: from straight ahead to 60° left
    Right wing: from straight ahead to 60° right
    Left wing, rear: from straight behind to 60° left
    Right wing, rear: from straight behind to 60° right
    Aft: up to 60° either side of straight behind

# Locations whose names are too long for a diagram, or are not written as they are spoken.
zone_labels:
  {front_left_leg: LF leg, front_right_leg: RF leg, rear_left_leg: LR leg, rear_right_leg: RR leg,
   torso_rear: Rear, si: SI, front_left: F left, front_right: F right, rear_left: R left,
   rear_right: R right, front_turret: F turret, rear_turret: R turret}

# What the letters of a weapon row and of a Move figure stand for.
tags:
  TC: targeting computer
  AIV: Artemis IV
  AV: Artemis V
  Apollo: Apollo fire control
  AES: actuator enhancement
  OS: one shot
  AI: anti-infantry
  RF: rapid fire
  R: fires to the rear
brackets: [point blank, short, medium, long, extreme]
location_notation:
  {HD: head, T: torso, LA: left arm, RA: right arm, LL: left leg, RL: right leg, CL: center leg,
   LFL: left front leg, RFL: right front leg, LRL: left rear leg, RRL: right rear leg, TU: turret,
   FTU: front turret, RTU: rear turret, BD: body, FR: front, LS: left side, RS: right side, RR: rear,
   FLS: front left, FRS: front right, RLS: rear left, RRS: rear right, RO: rotor, N: nose, LW: left wing,
   RW: right wing, A: aft, FU: fuselage, FG: field guns, MG: main gun, L: legs, DWP: detachable weapon pack}
move_notation:
  {t: tracked, w: wheeled, h: hover, v: VTOL, g: WiGE, n: naval, s: submarine, r: rail, j: jump, u: underwater}
