blocks:
  - include: common/foot.yaml
    with:
      credit: >-
        'Real World fan rules for BattleTech. ' ~ ('Armor ÷ damage, as the source has it.'
        if unit.table.as_written else 'Our reading: damage ÷ armor (the source has these swapped).')
