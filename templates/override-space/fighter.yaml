# An aerospace fighter in space.
accent: override-space
header:
  - include: override-space/heading.yaml
blocks:
  - with: {sheet: unit.sheet}
    columns:
      - width: 104mm
        blocks:
          - stats:
              figures:
                Thrust: sheet.thrust or none
                Sinks (native): unit.sinks ~ " (" ~ unit.dissipation ~ ")"
                Native SI: unit.native_si
                Fuel: unit.fuel
                "{{ unit.bv_label }}": unit.bv
          - include: override-space/state.yaml
          - title: Weapons · standard scale{% if 'standard' in sheet.hexes %} · hexes {{ sheet.hexes.standard }}{% endif %}
            table:
              rows: sheet.lines
              empty: Unarmed
              struck: row.destroyed
              note: "{{ row.note }}"
              columns:
                Lost: {boxes: row.boxes, crossed: row.ticked, key: row.keys, head: "", align: left}
                Weapon: {value: row.name, short: row.short_name, head: ""}
                Arc: row.arc
                Heat: row.heat ~ " (" ~ row.native_heat ~ ")"
                Hit: {value: row.to_hit, format: signed, when: "'to_hit' in sheet.shown"}
                Ranges: {heads: sheet.short_brackets, value: row.damage, bold: true, width: 5.5mm}
                Each: {value: row.each, when: "'each' in sheet.shown"}
                AV: {value: row.native_av, color: muted}
          - include: override-space/stowage.yaml
          - text: {rows: sheet.caveats, lead: "{{ row.term }}", says: "{{ row.meaning }}", size: 7pt, color: muted}
          - optional: true
            text: {rows: sheet.legend, lead: "{{ row.term }}:", says: "{{ row.meaning }}", size: 7pt, color: muted}
        foot:
          - table:
              rows: "[unit]"
              size: 7.5pt
              columns:
                Thrust: {value: "'Vectors'", wrap: false, align: left}
                Vectors: {heads: "'ABCDEF'", value: unit.flight.vectors, blank: 6mm}
                Facing: {value: unit.flight.facing, blank: 4mm}
                Fuel left: {value: sheet.fuel_left | figure, blank: 10mm}
                Heat: {value: sheet.heat | figure, blank: 6mm}
          - boxes: {rows: unit.criticals.values() | list, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, across: flow, size: 3.6mm}
          - {include: override/heat.yaml, with: {steps: sheet.heat_scale}}
      - blocks:
          - text: {says: "{{ sheet.special_armor }}", size: 7.5pt, bold: true, color: accent, align: center}
          - diagram: {art: art/fighter.svg, zones: unit.zones}
        foot:
          - table:
              rows: "[sheet.facings]"
              size: 7.5pt
              columns:
                Native: {value: "'Armor'", wrap: false, align: left}
                Facings: {heads: "['Nose', 'L wing', 'R wing', 'Aft']", value: "row | map(attribute='native_now')", blank: 4mm}
footer:
  - include: override-space/foot.yaml
