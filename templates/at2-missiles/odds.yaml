blocks:
  - table:
      rows: unit.odds
      size: 7pt
      columns:
        Against:
          value: row.against
          head: "% hits{{ ', equal Piloting' if unit.odds_by_margins else ' by number' }}"
          wrap: false
          align: left
        Numbers: {heads: unit.odds_heads, value: row.percentages}
