# The squadron's skills after a loss or a launch. Takes `sheet`.
blocks:
  - title: Skills after a loss
    hint: Total the flying pilots’ Gunnery. Find that in the column for so many pilots, and read the new skill at the left. Do the same for Piloting.
    together: true
    table:
      rows: sheet.averages
      size: 7pt
      columns:
        New skill: {value: row.skill, bold: true, color: accent, wrap: false}
        Totals: {heads: sheet.pilot_counts, value: row.totals}
