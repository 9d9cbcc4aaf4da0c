# The diagram grows with the armor. For each picture, `holds` has the most boxes on a facing that fit
# in each of the three columns below, and `heights` the picture's height there and across the sheet.
blocks:
  - with:
      holds: >-
        {'spheroid': [30, 80, 110], 'aerodyne': [30, 65, 90], 'warship': [50, 100, 250],
        'jumpship': [5, 10, 15], 'station': [5, 20, 40]}[unit.art]
      heights: >-
        {'spheroid': [90, 112, 135, 207], 'aerodyne': [90, 112, 135, 207], 'warship': [128, 176, 214, 214],
        'jumpship': [102, 128, 154, 200], 'station': [80, 100, 120, 196]}[unit.art]
    blocks:
      - with: {step: "holds | select('lt', unit.most_boxes) | list | length"}
        blocks:
          - when: step == 0
            columns: [{width: 76mm, blocks: [&diagram {include: override-space/diagram.yaml}]}, &systems {blocks: [{include: override-space/systems.yaml}]}]
          - when: step == 1
            columns: [{width: 96mm, blocks: [*diagram]}, *systems]
          - when: step == 2
            columns: [{width: 116mm, blocks: [*diagram]}, *systems]
          - when: step == 3
            blocks: [*diagram, {include: override-space/systems.yaml}]
