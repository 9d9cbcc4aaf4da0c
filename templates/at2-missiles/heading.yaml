blocks:
  - include: common/heading.yaml
    with: {game: "'Missiles'", skills: "true", second_skill: "'Piloting'"}
