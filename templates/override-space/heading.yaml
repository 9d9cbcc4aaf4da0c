blocks:
  - columns:
      - blocks:
          - include: common/heading.yaml
            with: {game: "unit.scale ~ '-scale target · Override space'", skills: "true", second_skill: "'Piloting'"}
      - width: 12.5mm
        blocks: [{counter_number: {label: Counter, number: unit.counter}}]
  - text: {lead: "Aboard:", says: "{{ unit.unit.carrier }}", size: 8pt}
