# What `build_equipment.py` adds to MegaMek's figures.

# Items that the figures lack, by internal name.
gear:
  Prototype TSM: {name: Prototype Triple Strength Myomer, tech: IS, flags: prototype_tsm spreadable, slots: 6}
  LAM Fuel Tank: {name: LAM Fuel Tank, tech: IS, flags: fuel, slots: 1}
  DNICockpitModification: {name: Direct Neural Interface, tech: IS, flags: cockpit_modification, slots: 0}
  EIInterface: {name: Enhanced Imaging Interface, tech: Clan, flags: cockpit_modification, slots: 0}
  DamageInterruptCircuit: {name: Damage Interrupt Circuit, tech: IS, flags: cockpit_modification, slots: 0}
  Dual Cockpit: {name: Dual Cockpit, tech: IS, flags: cockpit_modification, slots: 0}
  MASH Operation Theater: {name: MASH Operating Theater, tech: All, flags: mash_extra, slots: 1}
  ISDroneExtra: {name: Drone Control Extension, tech: All, flags: drone_extra, slots: 1}
  Infantry Ammo: {name: Small Arms Clips, tech: All, flags: clips, slots: 0}
  Infantry Inferno Ammo: {name: Small Arms Inferno Clips, tech: All, flags: clips, slots: 0}

# Other names for an item, from newer and older MegaMeks and from Solaris Skunk Werks. A name needs no entry
# if it differs only in spaces and punctuation, in a leading IS or CL, or in leaving out a suit's BA.
aliases:
  Light Fluid Suction System (Mech): [Fluid Suction System (Light - Mech), Light Fluid Suction System]
  Light Fluid Suction System (Vehicle): [Fluid Suction System (Light - Vehicle)]
  Fluid Suction System[Standard]: [Fluid Suction System]
  ISTankCockpitCommandConsole: [Command Console]
  Ejection Seat (Industrial Mech): [Ejection Seat, EjectionSeat]
  Environmental Sealed Chassis: [Enviromental Sealed Chassis]
  ISSVDuneBuggyChassis: [ISDuneBuggyChassis]
  Cargo: [CargoStandard]
  Cargo Container (10 tons): [Cargo Container]
  Radical Heat Sink System: [Radical Heat Sink]
  2 Compact Heat Sinks: [2 Compact Heat Sink]
  MechanicalJumpBooster: [Jump Boosters]
  ISC3EmergencyMaster: [ISEC3MasterComputer]
  ISC3MasterBoostedSystemUnit: [ISBC3MasterComputer]
  Mace: [Mace (THB)]

  # Armor that fills slots.
  IS Anti-Penetrative Ablation: [Ablation Armor, Anti-Penetrative Ablation Armor]
  IS Ballistic-Reinforced: [Ballistic-Reinforced Armor]
  IS Heat-Dissipating: [Heat-Dissipating Armor]
  IS Impact-Resistant: [Impact-Resistant Armor]

  # Battle armor.
  BA Fire Resistant: [BA-Fire Resistant Armor]
  BA Mimetic: [Mimetic Armor]
  IS BA Stealth (Basic): [Basic Stealth]
  IS BA Stealth (Standard): [Standard Stealth]
  IS BA Stealth (Improved): [Improved Stealth]
  BA Stealth (Prototype): [Prototype Stealth]
  ISBAHeatSensor: [BAHeatSensors]
  ISImprovedSensors: [BAP (2 Hex)]
  CLImprovedSensors: [BAP (3 Hex)]
  CLBAHeavyGrenadeLauncher: [ISAutoGL]

  # Weapons and ammunition.
  CLProtoMechAC2: [CLProtoAC2]
  CLProtoMechAC4: [CLProtoAC4]
  CLProtoMechAC8: [CLProtoAC8]
  CLRocketLauncher10Prototype: [CLRL10Prototype]
  CLRocketLauncher15Prototype: [CLRL15Prototype]
  CLRocketLauncher20Prototype: [CLRL20Prototype]
  CLImpAmmoSRM2: [CLImpSRM2Ammo]
  CLImpAmmoSRM4: [CLImpSRM4Ammo]
  CLImpAmmoSRM6: [CLImpSRM6Ammo]
  IS Ammo AP Mortar-1: [ISAPMortarAmmo1]
  IS Ammo AP Mortar-2: [ISAPMortarAmmo2]
  IS Ammo AP Mortar-4: [ISAPMortarAmmo4]
  IS Ammo AP Mortar-8: [ISAPMortarAmmo8]
  Clan Ammo AP Mortar-1: [CLAPMortarAmmo1]
  Clan Ammo AP Mortar-2: [CLAPMortarAmmo2]
  Clan Ammo AP Mortar-4: [CLAPMortarAmmo4]
  Clan Ammo AP Mortar-8: [CLAPMortarAmmo8]
  Taser Ammo: [MekTaserAmmo]
  IS Ammo Nail/Rivet - Full: [RivetGunAmmo]
  ISiNarc Explosive Pods: [ISiNarc Explosive Ammo]
  CLArrowIVThunder (FASCAM)Ammo: [CLArrowIV FASCAM Ammo]
  ISArrowIVThunder (FASCAM)Ammo: [ISArrowIV FASCAM Ammo]
