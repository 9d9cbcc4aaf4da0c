# The second card of a modern vehicle: a ladder for each penetration, and the changed critical results.
accent: real-world
header:
  - include: real-world/heading.yaml
    with: {skills: "false"}
blocks:
  - title: The target’s armor, and the D100 roll or less that penetrates
    table:
      rows: unit.lines
      size: 9pt
      group: >-
        {{ row.ladder.weapons | join(", ") }} · penetration {{ row.ladder.penetration }}
        {% if row.ladder.rungs[-1].last %} · above armor {{ unit.table.ladder_top }}:
        {% if unit.table.as_written %}armor ÷ {{ row.ladder.penetration }}{% else %}{{ row.ladder.penetration }} ÷ armor{% endif %}
        × 100, rounded up{% endif %}
      columns:
        Armor: {value: "row.overkill.armor if row.overkill else ''", align: right, wrap: false}
        Roll: {value: "row.overkill.rolls if row.overkill else ''", align: left, bold: true, color: accent}
        Extra:
          head: Extra rolls
          value: >-
            row.overkill.extra_rolls ~ (' or more' if row.overkill.extra_rolls == unit.table.gutted else '')
            if row.overkill else ''
          align: left
          bold: true
        Armor 1: {head: Armor, value: "row.rungs[0].armor if row.rungs[0] else ''", align: right}
        Roll 1: {head: Roll, value: "row.rungs[0].rolls if row.rungs[0] else ''", align: left, bold: true, color: accent}
        Armor 2: {head: Armor, value: "row.rungs[1].armor if row.rungs[1] else ''", align: right}
        Roll 2: {head: Roll, value: "row.rungs[1].rolls if row.rungs[1] else ''", align: left, bold: true, color: accent}
        Armor 3: {head: Armor, value: "row.rungs[2].armor if row.rungs[2] else ''", align: right}
        Roll 3: {head: Roll, value: "row.rungs[2].rolls if row.rungs[2] else ''", align: left, bold: true, color: accent}
        Armor 4: {head: Armor, value: "row.rungs[3].armor if row.rungs[3] else ''", align: right}
        Roll 4: {head: Roll, value: "row.rungs[3].rolls if row.rungs[3] else ''", align: left, bold: true, color: accent}
        Armor 5: {head: Armor, value: "row.rungs[4].armor if row.rungs[4] else ''", align: right}
        Roll 5: {head: Roll, value: "row.rungs[4].rolls if row.rungs[4] else ''", align: left, bold: true, color: accent}
        Armor 6: {head: Armor, value: "row.rungs[5].armor if row.rungs[5] else ''", align: right}
        Roll 6: {head: Roll, value: "row.rungs[5].rolls if row.rungs[5] else ''", align: left, bold: true, color: accent}
        Armor 7: {head: Armor, value: "row.rungs[6].armor if row.rungs[6] else ''", align: right}
        Roll 7: {head: Roll, value: "row.rungs[6].rolls if row.rungs[6] else ''", align: left, bold: true, color: accent}
  - when: unit.ladders
    text:
      size: 7pt
      color: muted
      says: >-
        Use the armor from before the hit; with none, use the normal rules. Rolls in brackets are for a modern target.
        Once through, roll for criticals (at least one), then make the extra rolls at +1, +2 and so on.
        Through or not, mark the weapon’s damage on BattleTech armor.
  - title: When this vehicle is hit
    blocks:
      - text:
          size: 8pt
          lead: "Penetrated:"
          says: >-
            roll for criticals, at least one. Without penetration, a critical from the hit location roll counts only if it
            is sensors{% if unit.exposed_gunners %}, an exposed weapon, its gunner (while manned){% endif %} or crew stunned.
      - when: unit.ammunition
        text:
          size: 8pt
          lead: "Ammunition:"
          says: >-
            {% if unit.blow_out_panels %}blow-out panels. All {{ unit.ammunition }} rounds are lost, the crew is stunned
            and the {{ unit.blow_out_panels }} loses {{ unit.table.blow_out_damage }} structure. Repair before reloading.
            {% else %}the {{ unit.ammunition }} rounds explode and the vehicle is destroyed.{% endif %}
      - text:
          size: 8pt
          lead: "Fuel tank, D6:"
          says: "{% for result in unit.table.fuel_tank %}{{ result.faces }}: {{ result.effect | lower }}. {% endfor %}"
      - text:
          size: 8pt
          lead: "Fire:"
          says: no damage. From the second turn running in fire, roll a D{{ unit.table.fire_die }} each turn; on a 1 the vehicle explodes.
footer:
  - include: real-world/foot.yaml
