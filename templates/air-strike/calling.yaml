blocks:
  - step: "{{ unit.steps.call }}"
    title: Call it in
    blocks:
      - text: {rows: unit.calling, lead: "{{ row.lead }}", says: "{{ row.text }}", layout: hanging}
      - when: unit.contact
        boxes: {rows: unit.turn_rows, label: "{{ row.label }}", count: row.boxes, key: row.key, crossed: unit.condition.crossed_boxes(row.key), size: 4.2mm}
  - step: "{{ unit.steps.bomb }}"
    title: As a shelter
    hint: the STR of a bomb’s D6 hits on the bunker, when it is the aim point
    when: unit.shelter
    blocks:
      - lookup:
          corner: Scatter die
          heads: "unit.incoming[0].landings | map(attribute='die')"
          rows: unit.incoming
          label: "{{ row.name }}"
          cells: row.strengths
          size: 11pt
      - text:
          says: >-
            The hits strike the bunker, and not the figures inside. The bomb that takes its last Hit also hits the
            occupants, who save on {{ unit.table.saves['Hard cover'] }}+.
