blocks:
  - columns:
      - blocks:
          - include: override-space/thrust.yaml
          - {include: override-space/turn-costs.yaml, when: unit.max_thrust is not none}
          - when: sheet.station_keeping
            boxes: {label: Station-keeping, count: sheet.station_keeping, key: "'station_keeping'", crossed: unit.condition.crossed("station_keeping"), size: 3.4mm}
      - width: 21mm
        blocks: [{vector_rose: {values: unit.flight.vectors, height: 16.5mm}, when: sheet.thrust}]
  - {include: override-space/notes.yaml, with: {notes: unit.move_notes}}
