blocks:
  - title: Move
    step: "1"
    hint: "Safe / max thrust. {{ unit.stress }}"
    columns:
      - blocks:
          - readouts:
              rows: unit.thrusts
              value: "{{ row.value }}"
              note: "{{ row.note }}"
              outlined: row.outlined
              alarming: row.alarming
          - text: {rows: unit.pencil, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7.5pt, layout: run_in}
          - include: override-space/turn-costs.yaml
      - width: 21mm
        blocks:
          - vector_rose: {values: unit.flight.vectors, height: 18.5mm}
  - {include: override-space/notes.yaml, with: {notes: unit.moving}}
