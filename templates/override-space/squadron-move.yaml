blocks:
  - title: Move
    step: "1"
    hint: at the slowest fighter’s safe / max thrust
    columns:
      - blocks:
          - readouts:
              rows: unit.thrusts
              value: "{{ row.value }}"
              note: "{{ row.note }}"
              outlined: row.outlined
              alarming: row.alarming
          - include: override-space/turn-costs.yaml
      - width: 21mm
        blocks:
          - vector_rose: {values: unit.flight.vectors, height: 18.5mm}
  - text: {rows: unit.moving, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 7pt, layout: run_in}
