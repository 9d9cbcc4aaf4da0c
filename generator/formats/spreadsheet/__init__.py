"""Rosters in rows and columns: a CSV file or a workbook in, a roster out. `writer` makes a CSV file.

Start at `delimited` or `workbook`, which give a sheet's cells as text. `tables` finds the tables among them,
`columns` tells what each column holds, and `entries` makes a roster of the rows, each read by `row`.
"""
