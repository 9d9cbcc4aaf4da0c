# Takes `skills`: whether to print their boxes.
blocks:
  - columns:
      - blocks:
          - include: common/heading.yaml
            with: {game: "'Real world'", second_skill: "'Driving'"}
      - width: 22mm
        blocks: [{photo: {shows: picture, height: 11mm}, when: page == 1}]
