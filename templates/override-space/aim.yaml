blocks:
  - when: unit.guns.arcs
    step: "2"
    title: Aim
    hint: "on a line: arcs that both wedges share{{ unit.on_a_line }}"
    aside: "To hit: 2d6 ≥ this sum"
    columns:
      - blocks: [{arc_map: {wedges: unit.wedges, height: 26mm}}]
      - width: 52mm
        blocks: [{sum_list: {terms: unit.to_hit}}]
