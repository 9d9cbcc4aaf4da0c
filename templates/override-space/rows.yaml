# A Small Craft's weapons.
blocks:
  - title: Weapons · standard scale
    table:
      rows: sheet.lines
      empty: Unarmed
      struck: row.destroyed
      note: "{{ row.note }}"
      columns:
        Lost: {boxes: row.boxes, crossed: row.ticked, key: row.keys, head: "", align: left}
        Weapon: row.name
        Arc: row.group
        Heat: row.heat
        Native heat: row.native_heat
        To hit: {value: row.to_hit, format: signed, when: "'to_hit' in sheet.shown"}
        Ranges: {heads: sheet.brackets, value: row.damage, bold: true}
        Each: {value: row.each, when: "'each' in sheet.shown"}
        Native AV: row.native_av
        Top AV: {value: row.strongest, color: muted}
  - include: override-space/stowage.yaml
  - {title: Heat, include: override/heat.yaml, with: {steps: sheet.heat_scale}, when: sheet.lines}
