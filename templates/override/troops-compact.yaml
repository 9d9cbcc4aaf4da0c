# Battle armor and infantry, four to a page.
accent: override
largest_type: 9.5pt
spacing: 0.65
smallest_type: 6.5pt
header_gap: 2pt
header:
  - include: override/heading-compact.yaml
blocks:
  - columns:
      - width: 67mm
        blocks:
          - columns:
              - blocks:
                  - stats: {inline: true, size: 11.5pt, figures: {Move: unit.move, TMM: unit.tmm}}
              - width: 12mm
                blocks:
                  - photo: {shows: picture, height: 4.6mm, rise: 9mm}
          - include: override/warnings-compact.yaml
          - include: override/weapons-compact.yaml
      - blocks:
          - stats: {inline: true, size: 11.5pt, figures: {Troopers: unit.troopers, Anti-Mech: unit.front.anti_mech}}
          - columns:
              - blocks:
                  - include: override/remarks-compact.yaml
              - width: 13mm
                blocks:
                  - silhouette: {build: unit.shape.build, height: 17mm}
  - include: override/strengths-compact.yaml
footer:
  - include: override/own-rules-compact.yaml
  - include: override/foot.yaml
