blocks:
  - when: unit.guns.arcs
    step: "2"
    title: Aim
    hint: "on a line: arcs that both wedges share{{ unit.on_a_line }}"
    aside: "To hit: 2d6 ≥ this sum"
    columns:
      - blocks: [{arc_map: {wedges: unit.wedges, height: 26mm}}]
      - width: 52mm
        blocks:
          - ledger: {rows: unit.to_hit, says: "{{ row.text }}", figure: "{{ row.figure }}", size: 6.8pt, compact: true}
