# The squadron's skills after a loss or a launch. Takes `sheet`.
blocks:
  - together: true
    table:
      rows: sheet.averages
      size: 7pt
      columns:
        "After a loss, add up a skill. Your new skill is:": {value: row.skill, bold: true, color: accent, wrap: false}
        Totals: {heads: sheet.pilot_counts, value: row.totals}
