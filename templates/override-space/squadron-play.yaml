# The squadron's skills after a loss or a launch. Takes `sheet`.
blocks:
  - together: true
    table:
      rows: sheet.averages
      size: 7pt
      columns:
        "New skill, by the total of:": {value: row.skill, bold: true, color: accent, wrap: false}
        Totals: {heads: sheet.pilot_counts, value: row.totals}
