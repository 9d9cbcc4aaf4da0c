# The diagram grows with the armor. For each picture, `holds` has the most pips on a facing that fit
# in each of the three columns below, and `heights` the picture's height there and across the sheet
# (0 is the rest of the page).
blocks:
  - with:
      holds: >-
        {'spheroid': [50, 80, 110], 'aerodyne': [50, 65, 90], 'warship': [50, 100, 250],
        'jumpship': [5, 10, 15], 'station': [5, 20, 40]}[unit.art]
      heights: >-
        {'spheroid': [99, 112, 135, 0], 'aerodyne': [99, 112, 135, 0], 'warship': [128, 176, 0, 0],
        'jumpship': [112, 128, 154, 0], 'station': [88, 100, 120, 184]}[unit.art]
    blocks:
      - with: {step: "holds | select('lt', sheet.most_pips) | list | length"}
        blocks:
          - when: step == 0
            columns: [{width: 84mm, blocks: [&diagram {include: override-space/diagram.yaml}]}, &systems {blocks: [{include: override-space/systems.yaml}]}]
          - when: step == 1
            columns: [{width: 96mm, blocks: [*diagram]}, *systems]
          - when: step == 2
            columns: [{width: 116mm, blocks: [*diagram]}, *systems]
          - when: step == 3
            blocks: [*diagram, {include: override-space/systems.yaml}]
