# Takes `steps`: the heat scale.
blocks:
  - scale:
      rows: steps
      label: "{{ row.heat }}"
      says: "{{ row.effect }}"
      key: "'heat'"
      marked: row.marked
      fills: "#ffffff #fff8dc #ffedbf #ffdcb0 #fec8b2 #f8b1ab"
