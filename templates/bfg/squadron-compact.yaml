accent: bfg
largest_type: 8pt
smallest_type: 6.5pt
header_gap: 2pt
header:
  - include: bfg/heading-compact.yaml
blocks:
  - when: unit.classes | length == 1
    include: bfg/band-compact.yaml
    with: {band: "unit.classes[0].band"}
  - columns:
      - width: 70mm
        blocks:
          - when: unit.classes | length > 1
            include: bfg/classes.yaml
          - include: common/warnings.yaml
          - include: bfg/command-compact.yaml
          - include: bfg/armament-compact.yaml
          - text: {rows: unit.remarks, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8pt}
          - include: bfg/notation.yaml
            when: not backs
          - include: bfg/remarks.yaml
      - blocks:
          - when: unit.classes | length > 1
            photo: {shows: picture, height: 8mm}
          - title: Ships
            hint: "{{ unit.hints.escorts }}"
            boxes: {rows: unit.hull, label: "{{ row.label }}", count: row.boxes, crossed: unit.condition.crossed_boxes(row.key), key: row.key, size: 4.6mm, across: flow}
          - include: bfg/victory.yaml
          - spare:
              - include: bfg/dice-compact.yaml
footer:
  - include: bfg/foot-compact.yaml
