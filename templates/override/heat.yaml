# Takes `steps`: the heat scale.
blocks:
  - scale:
      rows: steps
      label: "{{ row.heat }}"
      says: "{{ row.effect }}"
      key: "'heat'"
      marked: row.heat and row.heat == unit.condition.crossed("heat")
      fills: "#ffffff #fff8dc #ffedbf #ffdcb0 #fec8b2 #f8b1ab"
