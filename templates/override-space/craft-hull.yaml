blocks:
  - hull_plan: {shape: "{{ unit.hull.shape }}", facings: unit.hull.facings, tallest: 68mm}
