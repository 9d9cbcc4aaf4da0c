blocks:
  - include: common/heading.yaml
    with: {game: "'Override'", skills: "true", second_skill: unit.second_skill}
