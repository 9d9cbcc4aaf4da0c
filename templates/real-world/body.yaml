blocks:
  - columns:
      - width: 104mm
        blocks:
          - stats:
              inline: true
              figures: {Cruise hexes: unit.cruise, Flank hexes: unit.flank, Enemies add to hit: unit.to_hit | signed}
          - include: common/warnings.yaml
          - text: {lead: "Also recorded:", says: "{{ unit.other_damage | join(', ') }}", size: 8pt}
          - step: "1"
            title: Fire
            hint: "{% if unit.weapons %}Roll to hit as in BattleTech. Then go to step 2, on the second card.{% endif %}"
            table:
              rows: unit.weapons
              empty: Unarmed
              struck: row.destroyed
              note: "{% if row.infantry_damage != row.damage %}It does {{ row.infantry_damage }} damage to infantry.{% endif %}"
              columns:
                Lost: {boxes: "1", crossed: row.destroyed, key: row.key}
                Weapon: row.name
                Mount: row.mount | capitalize
                Damage: {value: row.damage, bold: true}
                Penetration: {value: row.penetration, bold: true}
                Min. range: {value: row.minimum_range or none, when: "unit.weapons | selectattr('minimum_range') | list"}
                Short/med./long: {value: "row.ranges | join('/') or none", when: "unit.weapons | selectattr('ranges') | list"}
          - pips:
              rows: "unit.weapons | selectattr('rounds')"
              label: "{{ row.name }}, {{ row.rounds }} shots"
              count: row.rounds
              crossed: row.rounds_spent
              key: row.rounds_key
              size: 2.55mm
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
          - text: {says: "{% if unit.smoke_lands %}Smoke grenades: {{ unit.smoke_lands }}.{% endif %} {{ unit.remarks }}", size: 8pt}
          - include: real-world/reminders.yaml
      - blocks:
          - diagram:
              art: real-world/vehicle.svg
              zones: unit.silhouette
              parts: unit.art
              square: Structure
foot:
  - step: "3"
    title: Take a hit
    blocks:
      - text: {says: "{{ unit.says.which_damage }} {{ unit.says.take_a_hit }}", size: 7.5pt}
      - table:
          rows: unit.incoming.lines
          size: 8.5pt
          note: "{% if not row.armor %}{{ unit.says.no_armor }}{% endif %}"
          columns:
            Location: {value: row.name, head: "", width: 9mm}
            Armor: {value: row.armor, color: muted}
            Rolls: {heads: unit.incoming.damages, value: row.rolls, head_size: 8pt, bold: true}
