# The second card of a modern vehicle: a ladder for each penetration, and the changed critical results.
accent: real-world
smallest_type: 6.5pt
header_gap: 2pt
header:
  - include: real-world/heading.yaml
    with: {skills: "false"}
blocks:
  - step: "2"
    title: When it hits
    hint: by the location’s Total Warfare armor before the hit, not Override’s pips
    aside: This or less on D100 penetrates
    when: unit.ladders
    blocks:
      - each: unit.weapon_tables
        together: true
        blocks:
          - table:
              group: "{{ item.title }}"
              columns:
                Ladder: {ladder: item.rolls, head: ""}
          - when: item.criticals | length > 2
            lookup: {corner: Armor, heads: item.critical_armor, label: Criticals, cells: item.criticals, size: 13pt}
          - when: item.criticals | length == 2
            text:
              bold: true
              says: >-
                Criticals: {% for rolls, modifiers in item.criticals %}{{ rolls }} ({{ modifiers }}) on armor
                {{ item.critical_armor[loop.index0] }}{{ "." if loop.last else ";" }} {% endfor %}
      - text:
          size: 7.5pt
          says: >-
            Criticals: one roll unless shown, the first giving at least one. Through or not, mark the damage on BattleTech armor.
            Small figures are for a modern target. No armor: normal rules.
  - step: "4"
    title: Its own criticals
    hint: "{% if unit.table.armor_wear %}worn armor keeps its rolls{% else %}its armor never wears down{% endif %}"
    together: true
    text: {rows: unit.critical_rules, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 8.5pt, layout: hanging}
footer:
  - include: real-world/foot.yaml
