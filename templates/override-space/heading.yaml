blocks:
  - columns:
      - blocks:
          - include: common/heading.yaml
            with: {game: "unit.scale ~ '-scale target · Override space'", skills: "true", second_skill: "'Piloting'"}
      - width: 22mm
        blocks: [{photo: {shows: picture, height: 11mm}, when: page == 1}]
      - width: 12.5mm
        blocks: [{counter_number: {label: Counter, number: unit.counter}}]
