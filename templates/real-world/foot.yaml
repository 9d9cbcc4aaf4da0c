blocks:
  - include: common/foot.yaml
    with:
      credit: >-
        'Real World fan rules for BattleTech. ' ~ ('Its rolls follow the formula as those rules print it.'
        if unit.table.as_written else 'Its rolls follow our interpretation of their formula.')
