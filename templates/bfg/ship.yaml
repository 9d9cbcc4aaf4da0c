accent: bfg
header:
  - include: bfg/heading.yaml
blocks:
  - include: bfg/band.yaml
    with: {band: unit.band}
  - columns:
      - width: 103mm
        blocks:
          - include: common/warnings.yaml
          - table:
              rows: unit.armament
              empty: Unarmed
              struck: row.lost
              note: "{% if row.odd_arc %}Arc: {{ row.odd_arc }}{% endif %}"
              columns:
                Armament: row.name
                Range: row.range
                Strength: {value: row.strength, bold: true}
                Crippled: {value: row.crippled, when: "unit.hull[0].crippled and unit.verdict != 'Crippled'"}
                Arc: {icon: "{% if row.arcs %}bfg/arcs.svg{% endif %}", parts: row.arcs}
          - text: {lead: "Also damaged:", says: "{{ unit.other_damage }}", size: 8pt}
          - include: bfg/remarks.yaml
        foot:
          - title: Hull
            blocks:
              - when: unit.hits <= 13 and unit.hull | length == 1
                boxes: {rows: unit.hull, count: row.boxes, crossed: row.crossed, key: row.key, tinted: row.crippled, size: 7mm}
              - when: unit.hits > 13 or unit.hull | length > 1
                boxes: {rows: unit.hull, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, tinted: row.crippled, size: 4.4mm}
              - text: {says: "{{ unit.crippled }}", size: 8.5pt}
              - optional: true
                text: {lead: "At 0 hits:", says: "{{ unit.catastrophe }}", size: 7.5pt, color: muted}
      - blocks:
          - title: "{{ unit.critical_title }}"
            blocks:
              - table:
                  rows: unit.criticals
                  size: 8.5pt
                  note: "{{ row.danger }}"
                  columns:
                    Roll: {value: row.roll, head: "", bold: true, wrap: false}
                    Effect: {value: row.effect, head: "", wrap: true}
                    Damage: {value: row.damage, head: "", color: warning}
                    Taken: {boxes: row.boxes, crossed: row.crossed, key: "'criticals.' ~ row.key", head: "", align: left}
              - text: {says: "{{ unit.critical_note }}", size: 8pt}
              # Optional blocks are dropped together, so this gives way to the longest legends.
              - optional: true
                when: unit.legend | length < 6
                text: {lead: "Repair:", says: "{{ unit.repair }}", size: 7.5pt, color: muted}
          - include: bfg/gunnery.yaml
        foot:
          - include: bfg/states.yaml
          - include: bfg/orders.yaml
      - anywhere:
          # In parts, so that a long legend can use the room in both columns.
          - include: bfg/legend.yaml
            each: unit.legend | batch(4)
            with: {notes: item}
footer:
  - include: bfg/foot.yaml
