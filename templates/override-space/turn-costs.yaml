# The thrust that each maneuver costs.
blocks:
  - cost_strip: {above: "", below: Costs, pairs: unit.flight.maneuver_costs}
