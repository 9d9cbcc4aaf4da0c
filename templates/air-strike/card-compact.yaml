# A blast does not fit this size at true scale, so its STR is given by the inch.
accent: air-strike
largest_type: 9pt
smallest_type: 6.5pt
run_on_type: 7.2pt
header_gap: 3pt
header:
  - columns:
      - blocks:
          - heading:
              compact: true
              name: "{{ unit.title }}"
              variant: "{{ unit.variant }}"
              subtitle: "{{ unit.subtitle }}{% if page > 1 %} · continued{% endif %}"
              person: "{{ unit.pilot.name }}"
              detail: "{{ unit.posting }}"
              boxes:
                Gunnery: {value: unit.pilot.gunnery, when: unit.pilot.gunnery is not none and page == 1}
                Piloting: {value: unit.pilot.piloting, when: unit.pilot.piloting is not none and page == 1}
      - width: 14mm
        blocks: [{photo: {shows: picture, height: 7mm}, when: page == 1}]
blocks:
  - columns:
      - width: 77mm
        blocks:
          - include: air-strike/figures.yaml
          - include: air-strike/calling.yaml
          - include: air-strike/ground-attack.yaml
          - include: air-strike/air-defence.yaml
      - blocks:
          - when: not unit.flies
            optional: true
            icon: {art: "air-strike/art/{{ unit.art }}.svg", height: 18mm}
          - when: unit.rings
            lookup: {corner: Inches away, heads: unit.rings, label: Blast STR, cells: unit.rings.values(), size: 10pt}
          - include: air-strike/under-fire.yaml
footer:
  - include: air-strike/foot.yaml
