# 'Mechs, vehicles and fighters.
accent: override
header:
  - include: override/heading.yaml
blocks:
  - columns:
      - width: 98mm
        blocks:
          - include: override/figures.yaml
          - include: override/weapons.yaml
          - include: override/remarks.yaml
        foot:
          - include: override/tracks.yaml
      - blocks:
          - include: override/silhouette.yaml
footer:
  - include: override/foot.yaml
