# 'Mechs, ProtoMechs, vehicles and fighters.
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
          - include: override/figures.yaml
          - include: override/weapons.yaml
          - include: override/remarks.yaml
          - include: override/own-rules.yaml
        foot:
          - include: override/tracks.yaml
      - blocks:
          - include: override/silhouette.yaml
footer:
  - include: override/foot.yaml
