blocks:
  - title: "Weapon bays{% if sheet.lines %} · damage in each bay's own scale{% endif %}"
    table:
      rows: sheet.lines
      empty: Unarmed
      group: "{{ row.group }}"
      struck: row.destroyed
      note: "{{ row.note }}"
      columns:
        Lost: {boxes: row.boxes, crossed: row.ticked, key: row.keys, head: ""}
        "No.": {value: row.number, color: muted, wrap: false}
        Bay: {value: row.name, wrap: true}
        Scale: row.scale
        Class: {value: row.bay_class, head: "{{ 'Class, to hit' if 'to_hit' in sheet.shown else 'Class' }}"}
        Heat: row.heat
        Native heat: row.native_heat
        Ranges: {heads: sheet.brackets, value: row.damage, bold: true}
        Native AV: row.native_av
        Top AV: {value: row.strongest, color: muted, width: 6mm}
        Ammo: {value: row.ammunition, blank: 6mm, when: "'ammunition' in sheet.shown"}
