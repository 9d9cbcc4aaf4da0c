# The thrust that turning one hexside costs.
blocks:
  - cost_strip: {above: At velocity, below: a turn costs, pairs: unit.flight.turn_costs}
