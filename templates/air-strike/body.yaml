blocks:
  - columns:
      - width: 106mm
        blocks:
          - include: air-strike/figures.yaml
          - include: air-strike/calling.yaml
          - include: air-strike/ground-attack.yaml
          - include: air-strike/air-defence.yaml
      - blocks:
          - when: not unit.flies
            icon: {art: "air-strike/art/{{ unit.art }}.svg", height: 36mm}
          - when: unit.flies and not unit.rings
            icon: {art: "air-strike/art/{{ unit.art }}.svg", height: 24mm}
          - when: unit.flies and unit.rings
            optional: true
            icon: {art: "air-strike/art/{{ unit.art }}.svg", height: 14mm}
          - include: air-strike/under-fire.yaml
foot:
  - when: unit.rings
    icon: {art: air-strike/strip.svg, parts: unit.ring_parts}
  - when: unit.rockets and not unit.rings
    icon: {art: air-strike/rocket-strip.svg}
