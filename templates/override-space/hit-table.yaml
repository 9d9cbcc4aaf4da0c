# Takes `hits`: the 2d6 table of each side struck.
blocks:
  - struck_table: {corner: From, rolls: hits.rolls, rows: hits.sides}
