accent: bfg
largest_type: 8pt
smallest_type: 6.5pt
header_gap: 2pt
header:
  - include: bfg/heading-compact.yaml
blocks:
  - include: bfg/band-compact.yaml
    with: {band: unit.band}
  - columns:
      - width: 66mm
        blocks:
          - include: common/warnings.yaml
          - include: bfg/command-compact.yaml
          - include: bfg/armament-compact.yaml
          - include: bfg/notation.yaml
            when: not backs
          - include: bfg/remarks.yaml
          - spare:
              - include: bfg/dice-compact.yaml
              - include: bfg/victory.yaml
                when: not backs
              - include: bfg/notation.yaml
                when: backs
              - text: {lead: "Speeds:", says: "{{ unit.speed_note }}", size: 7pt, color: muted}
              - text: {rows: unit.leadership_roll, lead: "{{ row.name }}", says: "{{ row.text }}", size: 7pt, color: muted}
      - blocks:
          - when: unit.hull_size == 'short'
            boxes: &hull {rows: unit.hull, label: Hull, count: row.boxes, crossed: row.crossed, key: row.key, tinted: row.crippled, size: 4.6mm}
          - when: unit.hull_size == 'long'
            boxes: {<<: *hull, size: 3.7mm}
          - when: unit.hull_size == 'huge'
            boxes: {<<: *hull, size: 3mm}
          - when: unit.hull_size == 'quadrants'
            boxes: {<<: *hull, label: "Q{{ row.label[-1] }}", size: 3mm}
          - text: {says: "{{ unit.crippled }}", size: 6.5pt}
          - text: {lead: "Also damaged:", says: "{{ unit.other_damage }}", size: 6.5pt}
          - include: bfg/critical-table.yaml
            with: {head: unit.critical_title}
footer:
  - include: bfg/foot-compact.yaml
