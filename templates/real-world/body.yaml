blocks:
  - columns:
      - width: 112mm
        blocks:
          - include: real-world/move-and-fire.yaml
      - blocks:
          - diagram:
              art: real-world/vehicle.svg
              zones: unit.silhouette
              parts: unit.art
              square: Structure
foot:
  - include: real-world/take-a-hit.yaml
