# Where each rule of wording.yaml is printed, on a unit that it bears on. The reference has them all.

# The parts of each front, which has what is read on every shot.
card:
  thrust: [turn]
  move: [evade_small]
  fire: [m_dice]
  special: [defense_ordinary, playtest]
  hits: [capital_on_capital, standard_on_capital, on_standard, critical_check]
sheet:
  thrust: [accelerate, turn]
  move: [station_keeping, station, coast, evade_large]
  fire: [top_av, m_dice]
  special: [defense_ordinary, defense_capital, bracketing, brackets, playtest]
  hits: [capital_on_capital, standard_on_capital, on_standard, critical_check]
  systems: [system_hit]
squadron:
  thrust: [accelerate, turn]
  move: [coast, evade_small, control_penalty]
  aim: [to_hit, targeting_computers]
  fire: [gun_counts, squadron_heat, wing_counts, guns_in_bay, m_dice]
  damage: [capital_on_fighter, standard_on_capital, guns_hit]
  checks: [squadron_critical, fatal_check, next_loss]

# The sections of each back, by their titles. A back leaves out what its front has.
craft_back:
  Moving: [accelerate, coast, opposite_vectors, oblique_vectors, velocity, fuel, thrusters, end_over, roll,
    control_roll, control_number]
  Attacking: [arc_edges, wing_edges, broadside_edges, detailed, top_av, scales, heat_budget, close_budget, volleys,
    part_volley, mixed_volleys, other_rounds, bracketing_limit, anti_aerospace, screen, missile_critical]
  Point defense: [defending, defense_guns, defense_size, defense_thunderbolt, surviving_missiles]
  Taking hits: [structure, carry, system_hit, bay_hit, weapon_hit, control_hit, fuel_hit, heat_sink_hit, lost_sinks,
    store_hit, fitting_hit, cargo_hit, drive_hit, fire_control_lost, crew_hit, crew_lost]
  Carrying craft: [launch, crowded_launch, recovery]
squadron_back:
  Moving: [opposite_vectors, oblique_vectors, velocity, fuel, squadron_fuel, end_over, roll, control_roll,
    control_number, squadron_penalties, several_causes, collision]
  Attacking: [squadron_arcs, top_av, screen, squadron_scale]
  Point defense: [defense_ordinary, defending]
  Taking hits: [fatal_salvo, system_hit, squadron_control_hit, fuel_hit, heat_sink_hit, store_hit, fire_control_lost,
    crew_hit, squadron_losses]

# The notes under a plain table of weapons, which users' templates print.
plain_table:
  legend: [m_dice, critical_check, heat_budget, scales, surviving_missiles, other_rounds, bracketing_limit,
    anti_aerospace, screen, defense_ordinary, defense_capital]

# The rules that bear only on some units, under what the unit must have. Any other rule bears on all.
needs:
  thrust: [accelerate, turn, end_over, roll, fuel]
  moves: [coast, opposite_vectors, oblique_vectors, velocity, collision]
  thrusters: [thrusters]
  evades_unarmed: [evade_small]
  evades_armed: [evade_large]
  stress: [stress]
  keeping: [station_keeping]
  station: [station]
  targeting_computer: [targeting_computers]
  armed: [arc_edges, top_av, screen]
  wing_arcs: [wing_edges]
  broadsides: [broadside_edges]
  tight_heat: [heat_budget, close_budget]
  card: [heat_scale, weapon_hit]
  volleys: [volleys, rounds]
  part_volley: [part_volley]
  mixed_volleys: [mixed_volleys]
  rounds: [other_rounds]
  mixed_scales: [scales]
  detailed: [detailed]
  brackets: [brackets]
  bracketing: [bracketing, bracketing_limit]
  capital_laser: [anti_aerospace]
  m_dice: [m_dice]
  capital_missiles: [missile_critical, surviving_missiles]
  defense: [defense_ordinary, defending]
  defense_capital: [defense_capital]
  once_a_turn: [defense_guns]
  defense_bays: [defense_size, defense_thunderbolt]
  playtest: [playtest]
  unconfirmed: [unconfirmed]
  capital_ship: [capital_on_capital, carry]
  capital_target: [standard_on_capital]
  standard_target: [on_standard]
  craft: [structure, critical_check, control_hit]
  variable: [variable_thresholds]
  bays: [bay_hit]
  fighters: [heat_sink_hit, store_hit, crew_hit]
  fighter: [lost_sinks]
  large: [fitting_hit]
  sheet: [cargo_hit, crew_lost]
  jump_drive: [drive_hit]
  launches: [launch, crowded_launch, recovery]
  squadron: [groups, damage_roll, pick_fighter, capital_on_fighter, squadron_critical, fatal_check, fatal_salvo,
    guns_hit, squadron_control_hit, squadron_penalties, squadron_losses, several_causes, squadron_fuel,
    squadron_scale]
  squadron_guns: [squadron_arcs, gun_counts, squadron_heat]
  wings: [wing_counts]
  in_bay: [guns_in_bay]
  next_loss: [next_loss]
  control_penalty: [control_penalty]
