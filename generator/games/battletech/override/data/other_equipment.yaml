# How a card names what the official equipment line leaves out. Anything not here goes by its own name.

# By the first flag here that an item has.
flags:
  laser_heat_sink: Laser Heat Sinks
  partial_wing: Partial Wing
  blue_shield: Blue Shield
  scm: Super-Cooled Myomer
  command_console: Command Console
  environmental_sealing: Environmental Sealing
  limited_amphibious: Limited Amphibious
  fully_amphibious: Fully Amphibious
  flotation_hull: Flotation Hull
  lifthoist: Lift Hoist
  sensor_dispenser: Remote Sensor Dispenser
  radical_heatsink: Radical Heat Sink
  communications: Communications Equipment
  drone_operating_system: Drone Operating System
  drone_carrier_control: Drone Control System
  harjel: HarJel
  harjel_ii: HarJel II
  harjel_iii: HarJel III
  sprayer: Sprayer
  sponson_turret: Sponson Turrets
items:
  Supercharger (Clan): Supercharger
  Anti Personnel Weapon Mount: AP Weapon Mount
  Protomech Myomer Booster: Myomer Booster
# The flags and names of items that a file lists once for each of their slots or locations.
uncounted:
  [spreadable, laser_heat_sink, sponson_turret, chassis_modification, command_console, cargo, mobile_hpg,
   Ram Plate, Chain Drape (Cape), Chain Drape (Apron), Chain Drape (Poncho)]

# Not named: parts that every unit has, what Move and Sinks show, and the slots of armor and structure,
# which are named by their kind below.
unnamed_flags:
  [system, infantry_attack, heat_sink, double_heat_sink, is_double_heat_sink_prototype, jump_jet, umu, armor_kit,
   endo_steel, endo_steel_proto, endo_composite, composite, reinforced, industrial_structure,
   ferro_fibrous, ferro_fibrous_proto, light_ferro, heavy_ferro, ferro_lamellor, stealth, reflective, reactive,
   fire_resistant, ballistic_reinforced, impact_resistant, heat_dissipating, anti_penetrative_ablative,
   commercial_armor, hardened_armor, primitive_armor, electric_discharge_armor]
unnamed_items: [Standard, BA Advanced, Omni]

# An empty name is for a kind that changes only weight and slots.
armor:
  {standard: "", patchwork: "", ferro_fibrous: "", light_ferro_fibrous: "", heavy_ferro_fibrous: "",
   ferro_fibrous_prototype: "", ferro_aluminum: "", light_ferro_aluminum: "", heavy_ferro_aluminum: "",
   ferro_aluminum_prototype: "", heavy_industrial: "", edp: EDP Armor}
structure: {standard: "", endo_steel: "", endo_steel_prototype: "", endo_composite: ""}
engine: {fusion: "", ice: ICE Engine, none: ""}
gyro: {standard: "", none: "", xl: XL Gyro}
cockpit: {standard: "", command_console: Command Console, quadvee: QuadVee Cockpit}
myomer: {standard: "", triple_strength: TSM, industrial_triple_strength: Industrial TSM, super_cooled: Super-Cooled Myomer}
platoon:
  encumbering: Encumbering Armor
  dest: DEST Suit
  sneak_camo: Sneak Suit (Camo)
  sneak_ir: Sneak Suit (IR)
  sneak_ecm: Sneak Suit (ECM)
  xct: Xenoplanetary Training
  scuba: SCUBA
  tag_troops: TAG Troops
  tsm_implant: TSM Implant
  cyber_imp_laser: Laser Eye Implant
  cyber_imp_audio: Audio Implant
  cyber_imp_visual: Visual Implant
  enh_mm_implants: Enhanced Multi-Modal Implants
  boost_comm_implant: Boosted Communications Implant
