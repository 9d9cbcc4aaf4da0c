# 'Mechs, vehicles and fighters.
accent: override
header:
  - include: override/heading.yaml
blocks:
  - columns:
      - width: 98mm
        blocks:
          - stats:
              figures: {Move: unit.move, Thrust: unit.thrust, TMM: unit.tmm, Sinks: unit.sinks, Threshold: unit.threshold}
          - include: common/warnings.yaml
          - title: Weapons
            table:
              rows: unit.table
              empty: Unarmed
              struck: row.destroyed
              note: "{{ row.note }}"
              columns:
                Weapon: {value: row.full_name, short: row.name, head: ""}
                Damage: {value: row.damage, bold: true}
                Heat: {value: row.heat, when: unit.heat_scale}
                Loc: row.location
                Ranges: {heads: unit.brackets, value: row.ranges, format: signed}
          - include: override/remarks.yaml
        foot:
          - title: Heat
            scale:
              rows: unit.heat_scale
              label: "{{ row.heat }}"
              says: "{{ row.effect }}"
              fills: "#ffffff #fff8dc #ffedbf #ffdcb0 #fec8b2 #f8b1ab"
          - boxes: {rows: unit.tracks, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, across: flow}
      - blocks:
          - diagram:
              art: art/{{ unit.art }}.svg
              zones: unit.zones
              round: Armor
              square: Structure
              caption: "{{ unit.special_armor }}"
footer:
  - include: override/foot.yaml
