blocks:
  - step: "{{ unit.steps.call }}"
    title: "{{ 'Call in a strike' if unit.contact else 'Call it in' }}"
    blocks:
      - text: {rows: unit.calling, lead: "{{ row.lead }}", says: "{{ row.text }}", layout: hanging}
      - when: unit.contact
        text: {says: "{{ unit.says.turn_boxes }}", size: 8pt, color: muted}
      - when: unit.contact
        boxes: {rows: unit.turn_rows, label: "{{ row.label }}", count: row.boxes, key: row.key, crossed: unit.condition.crossed_boxes(row.key), size: 4.2mm}
  - step: "{{ unit.steps.bomb }}"
    title: When a bomb is aimed at it
    when: unit.shelter
    blocks:
      - text: {says: "The attacker rolls a D6 for the miss. Read the strength (STR) of the hits below. A dash is no damage."}
      - lookup:
          corner: D6
          heads: "unit.incoming[0].landings | map(attribute='die')"
          rows: unit.incoming
          label: "{{ row.name }}"
          cells: row.strengths
          size: 11pt
      - text: {says: "{{ unit.says.shelter }}"}
