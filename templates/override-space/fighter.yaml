# An aerospace fighter in space.
accent: override-space
header:
  - include: override-space/heading.yaml
blocks:
  - with: {lines: unit.lines, shown: unit.notations}
    columns:
      - width: 104mm
        blocks:
          - stats:
              figures:
                Thrust: unit.thrust_text
                Sinks (native): unit.sinks ~ " (" ~ unit.dissipation ~ ")"
                Native SI: unit.native_si
                Fuel: unit.fuel
          - include: override-space/state.yaml
          - title: Weapons · standard scale · hexes {{ unit.standard_hexes }}
            table:
              rows: lines
              empty: Unarmed
              struck: row.destroyed
              note: "{{ row.note }}"
              columns:
                Lost: {boxes: row.boxes, crossed: row.crossed, head: "", align: left}
                Weapon: {value: row.name, short: row.short_name, head: ""}
                Arc: row.arc
                Heat: row.heat ~ " (" ~ row.native_heat ~ ")"
                Hit: {value: row.to_hit, format: signed, when: "'to_hit' in shown"}
                Ranges: {heads: unit.short_brackets, value: row.damage, bold: true, width: 5.5mm}
                Each: {value: row.each, when: "'each' in shown"}
                AV: {value: row.native_av, color: muted}
          - include: override-space/stowage.yaml
          - {when: "'playtest' in shown", text: {says: "* Playtest profile, made from its space attack value.", size: 7pt, color: muted}}
          - optional: true
            blocks:
              - {when: "'m_dice' in shown", text: {lead: "M dice:", says: "Roll a d6 each: 1–3 adds that much, 4–6 nothing, up to the total in brackets.", size: 7pt, color: muted}}
              - {when: lines, text: {lead: "Native:", says: "AV, thresholds and heat in brackets. One weapon's AV above a threshold is a critical check.", size: 7pt, color: muted}}
        foot:
          - table:
              rows: "[unit]"
              size: 7.5pt
              columns:
                Thrust: {value: "'Vectors'", wrap: false, align: left}
                Vectors: {heads: unit.directions, value: "[''] * 6", blank: 6mm}
                Facing: {blank: 4mm}
                Fuel left: {value: unit.fuel_left | figure, blank: 10mm}
                Heat: {blank: 6mm}
          - boxes: {rows: unit.criticals.values() | list, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, across: flow, size: 3.6mm}
          - include: override-space/heat.yaml
      - blocks:
          - text: {says: "{{ unit.special_armor }}", size: 7.5pt, bold: true, color: accent, align: center}
          - diagram: {art: art/fighter.svg, zones: unit.zones}
        foot:
          - table:
              rows: "[unit.facings]"
              size: 7.5pt
              columns:
                Native: {value: "'Armor'", wrap: false, align: left}
                Facings: {heads: "['Nose', 'L wing', 'R wing', 'Aft']", value: "row | map(attribute='native')", blank: 4mm}
footer:
  - include: override-space/foot.yaml
