# The second card of a modern vehicle: a ladder for each penetration, and the changed critical results.
accent: real-world
smallest_type: 6.5pt
header_gap: 2pt
header:
  - include: real-world/heading.yaml
    with: {skills: "false"}
blocks:
  - step: "2"
    title: When you hit
    when: unit.ladders
    blocks:
      - text:
          size: 7.5pt
          says: "{{ unit.says.find_roll }} {{ unit.says.small_roll }} {{ unit.says.no_armor }}"
      - each: unit.weapon_tables
        together: true
        blocks:
          - table:
              group: "{{ item.title }}"
              columns:
                Ladder: {ladder: item.rolls, head: ""}
          - when: item.criticals | length > 2
            lookup: {corner: Armor, heads: item.critical_armor, label: Extra critical rolls, cells: item.criticals, size: 11pt}
          - when: item.criticals | length == 2
            text:
              bold: true
              says: >-
                {% for rolls, bonuses in item.criticals %}{% if bonuses %}If this table’s weapon penetrates armor of {{ item.critical_armor[loop.index0] }}, make {{ rolls }} critical rolls, {{ bonuses }}.{% endif %}{% endfor %}
      - text:
          size: 7.5pt
          says: "{{ unit.says.criticals }} {{ unit.says.extra_criticals }} {{ unit.says.mark_damage }}"
  - step: "4"
    title: After it takes a hit
    hint: "{{ unit.says.armor_wears if unit.table.armor_wear else unit.says.armor_stays }}"
    together: true
    text: {rows: unit.critical_rules, lead: "{{ row.lead }}:", says: "{{ row.text }}", size: 8.5pt, layout: run_in}
footer:
  - include: real-world/foot.yaml
