# Takes `skills`: whether to print their boxes.
blocks:
  - include: common/heading.yaml
    with: {game: "'Real world'", second_skill: "'Driving'"}
