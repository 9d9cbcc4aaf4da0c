blocks:
  - include: common/heading.yaml
    with: {game: "unit.scale ~ '-scale target · Override space'", skills: "true", second_skill: "'Piloting'"}
