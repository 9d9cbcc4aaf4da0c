blocks:
  - include: common/heading.yaml
    with:
      game: "''"
      skills: "true"
      second_skill: unit.second_skill
      names_width: "'77mm'"
