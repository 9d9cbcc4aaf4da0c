accent: bfg
largest_type: 10pt
smallest_type: 6.8pt
header_gap: 3pt
footer_gap: 7pt
header:
  - include: bfg/heading.yaml
blocks:
  - columns:
      - width: 108mm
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
          - include: bfg/spare-rules.yaml
      - blocks:
          - when: unit.classes | length > 1
            photo: {shows: picture, height: 14mm}
          - step: "{{ unit.steps.hull }}"
            title: Ships
            hint: a critical destroys one
            boxes: {rows: unit.hull, label: "{{ row.label }}", count: row.boxes, crossed: unit.condition.crossed_boxes(row.key), key: row.key, size: 7mm, across: flow}
          - include: bfg/victory.yaml
          - when: unit.classes | length < 4
            include: bfg/gunnery.yaml
footer:
  - include: bfg/foot.yaml
