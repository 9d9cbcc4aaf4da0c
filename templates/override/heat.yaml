# Takes `steps`: the heat scale. With a `hint`, it has a caption of its own.
defaults: {hint: "''"}
blocks:
  - scale:
      rows: steps
      label: "{{ row.heat }}"
      says: "{{ row.effect }}"
      key: "'heat'"
      marked: row.marked
      caption: Heat
      hint: "{{ hint }}"
      fills: "#ffffff #fff8dc #ffedbf #ffdcb0 #fec8b2 #f8b1ab"
