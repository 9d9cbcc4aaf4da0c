# What changes when a fighter is lost or launched. Takes `sheet`.
blocks:
  - title: After a loss or a launch
    together: true
    columns:
      - blocks:
          - text:
              size: 7pt
              says: >-
                Count active fighters only; brackets mark the guns of those in a bay. Use the lowest thrust, SI
                and fuel, and add up the guns and the heat that each sheds. Skills are the pilots’ average,
                rounded down.
      - width: 90mm
        blocks:
          - table:
              rows: sheet.averages
              size: 7pt
              columns:
                Skill, by total of: {value: row.skill, bold: true, color: accent, wrap: false}
                Totals: {heads: sheet.pilot_counts, value: row.totals}
