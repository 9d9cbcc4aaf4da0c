# Battle armor and infantry.
accent: override
spacing: 0.7
smallest_type: 6.5pt
header_gap: 3pt
header:
  - include: override/heading.yaml
blocks:
  - columns:
      - blocks:
          - stats:
              size: 16pt
              figures:
                Move: {value: unit.move, note: "{{ unit.front.move_note }}"}
                TMM: {value: unit.tmm, note: "{{ unit.front.tmm_note }}"}
                Troopers: unit.troopers
                Anti-Mech attack: {value: unit.front.anti_mech, scale: 0.82}
                Battle Value: {value: unit.bv, note: "{{ unit.front.value_note }}", scale: 0.82}
          - include: common/warnings.yaml
          - include: override/weapons.yaml
          - include: override/strengths.yaml
          - include: override/own-rules.yaml
        foot:
          - text: {rows: unit.front.rules, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7.5pt}
      - width: 42mm
        blocks:
          - photo: {shows: picture, height: 24mm}
          - silhouette:
              build: unit.shape.build
              height: "{{ '32mm' if picture else '50mm' }}"
              art: art/{{ unit.art }}.svg
          - include: override/remarks.yaml
footer:
  - include: override/foot.yaml
