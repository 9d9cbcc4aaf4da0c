# Battle armor and infantry.
accent: override
largest_type: 10pt
smallest_type: 6.5pt
header_gap: 3pt
header:
  - include: override/heading.yaml
blocks:
  - columns:
      - width: 98mm
        blocks:
          - columns:
              - blocks:
                  - stats:
                      size: 16pt
                      figures:
                        Move: {value: unit.move, note: "{{ unit.front.move_note }}"}
                        TMM: unit.tmm
                        Troopers: unit.troopers
                        Anti-Mech: {value: unit.front.anti_mech, scale: 0.82}
                        Battle Value: {value: unit.bv, note: "{{ unit.front.value_note }}", scale: 0.82}
              - width: 18mm
                blocks:
                  - photo: {shows: picture, height: 11.5mm, rise: 9mm}
          - include: common/warnings.yaml
          - include: override/weapons.yaml
      - blocks:
          - columns:
              - blocks:
                  - include: override/remarks.yaml
              - width: 26mm
                blocks:
                  - icon: {art: "art/{{ unit.art }}.svg", height: 32mm}
  - include: override/strengths.yaml
  - include: override/own-rules.yaml
footer:
  - include: override/foot.yaml
