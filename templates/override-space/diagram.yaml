blocks:
  - hull_plan: {shape: "{{ unit.hull.shape }}", facings: unit.hull.facings, least: "{{ heights[step] }}mm"}
