# Where the works built on Override are silent or disagree. House rules may change any of these.

# The farthest of each bracket, from point blank. A fifth figure would end extreme range.
range_limits: [1, 3, 12, 21]
distance_unit: inches
standing_up: 2
fighter_run: 24
probe_range: 21
slowed_units_act_earlier: false

stood_still: -1
ground_move: 0
jumped: 2
rear_shot: attacker
physical_skill: piloting

missile_hits: groups
missile_group: 2
cluster_scores: 3

mech_critical_on_two: true
damage_transfers: false
hardened_pip: 2
weapon_critical: row
limb_ammunition: unit
lost_leg_move: 1
vehicle_destroyed_by: any

jump_heat: 1
sinks_first: true
restart_below: 3
piloting_damage_in: phase

quirks: true
abilities: true
