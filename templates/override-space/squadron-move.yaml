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
          - text: {rows: unit.pencil, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7.5pt, layout: run_in}
      - width: 23mm
        blocks:
          - vector_rose: {values: unit.flight.vectors, height: 20mm}
  - text: {rows: unit.moving, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7pt, layout: run_in}
