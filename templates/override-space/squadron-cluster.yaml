# Takes `part`: some rows of the cluster table.
blocks:
  - table:
      rows: part
      size: 7.5pt
      columns:
        Fired: {value: "row[0]", bold: true, color: accent, wrap: false}
        Rolls: {heads: sheet.rolls, value: "row[1]"}
