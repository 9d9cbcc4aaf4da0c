# The squadron's skills after a loss or a launch. Takes `sheet`.
blocks:
  - title: Skills after a loss
    hint: Add up the flying pilots’ Gunnery, find the total under their number, and read the new skill at the left. Do the same for Piloting.
    together: true
    table:
      rows: sheet.averages
      size: 7pt
      columns:
        New skill: {value: row.skill, bold: true, color: accent, wrap: false}
        Totals: {heads: sheet.pilot_counts, value: row.totals}
