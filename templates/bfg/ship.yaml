accent: bfg
largest_type: 10pt
smallest_type: 6.5pt
header_gap: 3pt
footer_gap: 3pt
header:
  - include: bfg/heading.yaml
blocks:
  - columns:
      - width: 108mm
        blocks:
          - include: bfg/band.yaml
            with: {band: unit.band}
          - include: common/warnings.yaml
          - include: bfg/command.yaml
          - include: bfg/armament.yaml
          - include: bfg/notation.yaml
          - include: bfg/remarks.yaml
            with: {has_price_apart: "true", has_refits_apart: "true"}
      - blocks:
          - step: "3"
            title: Hull
            hint: "{{ unit.hints.hull }}"
            blocks:
              - when: unit.hull_size == 'short'
                boxes: &hull {rows: unit.hull, count: row.boxes, crossed: row.crossed, key: row.key, tinted: row.crippled, size: 6.6mm}
              - when: unit.hull_size == 'long'
                boxes: {<<: *hull, size: 5.2mm}
              - when: unit.hull_size == 'huge'
                boxes: {<<: *hull, size: 4.2mm}
              - when: unit.hull_size == 'quadrants'
                boxes: {<<: *hull, label: "{{ row.label }}", size: 2.7mm}
              - text: {says: "{{ unit.crippled }}", size: 8pt}
              - text: {lead: "Also damaged:", says: "{{ unit.other_damage }}", size: 8pt}
          - step: "4"
            title: Critical hits
            blocks:
              - text: {says: "{{ unit.critical_roll }}", size: 7.5pt}
              - include: bfg/critical-table.yaml
                with: {head: "''"}
      - anywhere:
          - when: not backs
            title: "{{ 'Special torpedoes' if unit.refit_rules and unit.fitted[0].types else '' }}"
            hint: Roll a D6; tick the type.
            text: {rows: unit.refit_rules, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8pt, layout: run_in}
          - when: not backs
            include: bfg/legend.yaml
            with: {notes: unit.leadership_roll}
          - when: not backs
            include: bfg/victory.yaml
          - when: not backs
            text: {says: "{{ unit.pricing }}", size: 7pt, color: muted}
footer:
  - include: bfg/foot.yaml
