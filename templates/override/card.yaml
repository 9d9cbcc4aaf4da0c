# 'Mechs, ProtoMechs, vehicles and fighters.
accent: override
spacing: 0.58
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
          - include: override/bombs.yaml
          - include: override/remarks.yaml
          - include: override/own-rules.yaml
        foot:
          - include: override/rules.yaml
          - include: override/tracks.yaml
      - blocks:
          - include: override/silhouette.yaml
footer:
  - include: override/foot.yaml
