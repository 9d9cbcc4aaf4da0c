kind: roster
name: battle
units:
  - design: Reeve RVE-4M
    pilot: {name: Remy Sato, gunnery: 3, piloting: 4, hits: 1}
    damage:
      armor_left: {right_arm: 0, center_torso: 12}
      structure_left: {right_arm: 0}
      weapons:
        - {name: Large Laser, location: right_arm}
      notes: ['Destroyed: slot 1 (center torso)']
  - design: Redoubt Battle Tank
    damage:
      armor_left: {front: 10}
      criticals: {sensors: 1, driver: 1, motive: 1}
      notes: ['Motive damage in MegaMek: 2 MP lost, +1 to driving']
  - design: Petrel PTL-3
    damage:
      armor_left: {nose: 10}
      structure_left: {si: 3}
      criticals: {avionics: 1, engine: 1}
      fuel_left: 100
  - design: Picket Battle Armor
    damage:
      armor_left: {trooper_2: 0}
      structure_left: {trooper_2: 0}
  - design: Tribune Light Cruiser
    damage:
      armor_left: {nose: 10}
      criticals: {engine: 2, left_thruster: 1, landing_gear: 1}
      kf_drive_left: 3
      sail_left: 1
  - design: Whippet WPT-2S
    damage:
      armor_left: {center_torso: 0, center_torso_rear: 0}
      structure_left: {center_torso: 0}
      weapons:
        - {name: Small Laser, location: center_torso}
    status: destroyed
