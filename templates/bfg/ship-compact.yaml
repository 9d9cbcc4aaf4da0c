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
      - width: 63mm
        blocks:
          - include: common/warnings.yaml
          - include: bfg/command-compact.yaml
          - include: bfg/armament-compact.yaml
          - include: bfg/notation.yaml
            when: not backs
          - include: bfg/remarks.yaml
            with: {has_price_apart: "true"}
          - spare:
              - include: bfg/dice-compact.yaml
              - include: bfg/victory.yaml
                when: not backs
              - when: not backs
                text: {says: "{{ unit.pricing }}", size: 7pt, color: muted}
              - text: {lead: "Speeds:", says: "{{ unit.speed_note }}", size: 7pt, color: muted}
              - include: bfg/legend.yaml
                with: {notes: unit.leadership_roll}
                when: not backs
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
          - text: {says: "{{ unit.critical_roll }}", size: 6.5pt, color: accent}
          - include: bfg/critical-table.yaml
            with: {head: "''"}
footer:
  - include: bfg/foot-compact.yaml
