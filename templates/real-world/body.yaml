blocks:
  - columns:
      - width: 104mm
        blocks:
          - stats:
              figures: {Cruise: unit.cruise, Flank: unit.flank, To be hit: unit.to_hit | signed}
          - include: common/warnings.yaml
          - text: {lead: "Also recorded:", says: "{{ unit.other_damage | join(', ') }}", size: 8pt}
          - table:
              rows: unit.weapons
              empty: Unarmed
              struck: row.destroyed
              note: "{% if row.infantry_damage != row.damage %}Damage {{ row.infantry_damage }} against infantry{% endif %}"
              columns:
                Weapon: row.name
                Mount: row.mount | capitalize
                Damage: {value: row.damage, bold: true}
                Penetration: {value: row.penetration, bold: true, head: Pen.}
                Min: {value: row.minimum_range or none, when: "unit.weapons | selectattr('minimum_range') | list"}
                Range: {value: "row.ranges | join('/') or none", when: "unit.weapons | selectattr('ranges') | list"}
                Lost: {boxes: "1", crossed: row.destroyed, key: row.key}
          - pips:
              rows: "unit.weapons | selectattr('rounds')"
              label: "{{ row.name }} × {{ row.rounds }}"
              count: row.rounds
              crossed: row.rounds_spent
              key: row.rounds_key
              size: 2.7mm
          - boxes:
              rows: unit.tracks
              label: "{{ row.label }}"
              count: row.boxes
              crossed: row.crossed
              key: row.key
              across: flow
              size: 3.3mm
          - when: unit.armor_wear
            pips: {rows: unit.zones, label: "{{ row.label }} armor", count: row.armor, crossed: row.armor_lost, key: row.armor_key, size: 2.55mm}
          - text:
              size: 8pt
              says: >-
                {% if unit.blow_out_panels %}Blow-out panels ({{ unit.blow_out_panels }}).{% endif %}
                {% if unit.engine_smoke %}Engine smoke.{% endif %}
                {% if unit.smoke_lands %}Smoke grenades: {{ unit.smoke_lands }}.{% endif %}
                {{ unit.remarks }}
          - optional: true
            include: real-world/reminders.yaml
      - blocks:
          - diagram:
              art: real-world/vehicle.svg
              zones: unit.silhouette
              parts: unit.art
              square: Structure
foot:
  - title: "Incoming damage, and the D100 roll or less that penetrates. {% if unit.armor_wear %}Worn armor keeps these rolls{% else %}Armor never wears down{% endif %}"
    table:
      rows: unit.grid
      size: 8.5pt
      note: "{% if not row.armor %}No armor: damage and criticals follow the normal rules.{% endif %}"
      columns:
        Location: {value: row.name | capitalize, head: "", width: 9mm}
        Armor: {value: row.armor, bold: true, color: accent}
        Rolls: {heads: unit.table.incoming_damage, value: row.rolls, head_size: 8pt}
