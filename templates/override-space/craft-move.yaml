blocks:
  - step: "1"
    title: Move
    hint: "{{ unit.stress }}"
    columns:
      - blocks:
          - include: override-space/thrust.yaml
          - include: override-space/turn-costs.yaml
      - width: 18mm
        blocks: [{vector_rose: {values: unit.flight.vectors, height: 16mm}}]
