# The second card of a modern vehicle: a ladder for each penetration, and the changed critical results.
accent: real-world
header:
  - include: real-world/heading.yaml
    with: {skills: "false"}
blocks:
  - title: The target’s armor, and the D100 roll or less that penetrates
    table:
      rows: unit.ladders
      group: >-
        {{ row.weapons | join(", ") }} · penetration {{ row.penetration }}
        {% if row.rungs[-1].last %} · above armor {{ unit.table.ladder_top }}:
        {% if unit.table.as_written %}armor ÷ {{ row.penetration }}{% else %}{{ row.penetration }} ÷ armor{% endif %}
        × 100, rounded up{% endif %}
      columns:
        Ladder: {ladder: row.printed, head: ""}
  - when: unit.ladders
    text:
      size: 7pt
      color: muted
      says: >-
        Use the armor from before the hit; with none, use the normal rules. A small upper figure is the roll against a modern
        vehicle. Once through, roll for criticals (at least one); a small +2 means two extra rolls, at +1 and +2, and
        +{{ unit.table.gutted }} means at least that many: roll until nothing is left. Through or not, mark the weapon’s damage on BattleTech armor.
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
