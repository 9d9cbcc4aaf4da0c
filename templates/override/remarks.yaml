# What the unit carries. Abilities and quirks are on the back, if there is one.
blocks:
  - text:
      rows: unit.front.remarks if backs else unit.remarks_and_traits
      lead: "{{ row.term }}"
      says: "{{ row.meaning }}"
      size: 8pt
      layout: run_in
  - text: {rows: unit.caveats, says: "{{ row }}", size: 7pt, color: muted}
