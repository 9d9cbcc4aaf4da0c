blocks:
  - when: unit.guns.arcs
    step: "2"
    title: Aim
    hint: Each wedge names the arcs that fire into it.
    aside: Add these up. Roll that or more on 2d6.
    columns:
      - blocks: [{arc_map: {wedges: unit.wedges, height: 25mm}}]
      - width: 62mm
        blocks:
          - ledger: {rows: unit.to_hit, says: "{{ row.text }}", figure: "{{ row.figure }}", size: 6.8pt, compact: true}
