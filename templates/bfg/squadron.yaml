accent: bfg
largest_type: 10pt
smallest_type: 6.8pt
header_gap: 3pt
footer_gap: 7pt
header:
  - include: bfg/heading.yaml
blocks:
  - columns:
      - width: 98mm
        blocks:
          - when: unit.classes | length == 1
            include: bfg/band.yaml
            with: {band: "unit.classes[0].band"}
          - when: unit.classes | length > 1
            include: bfg/classes.yaml
          - include: common/warnings.yaml
          - include: bfg/command.yaml
          - include: bfg/armament.yaml
          - text: {rows: unit.remarks, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8pt}
          - include: bfg/notation.yaml
          - include: bfg/remarks.yaml
      - blocks:
          - when: unit.classes | length > 1
            photo: {shows: picture, height: 14mm}
          - step: "3"
            title: Ships
            hint: "{{ unit.hints.escorts }}"
            boxes: {rows: unit.hull, label: "{{ row.label }}", count: row.boxes, crossed: unit.condition.crossed_boxes(row.key), key: row.key, size: 7mm, across: flow}
          - when: unit.classes | length < 4
            include: bfg/gunnery.yaml
      - anywhere:
          - when: not backs
            include: bfg/legend.yaml
            with: {notes: unit.leadership_roll}
          - include: bfg/victory.yaml
footer:
  - include: bfg/foot.yaml
