"""Our own YAML files of designs, squadrons and rosters: text in, a roster out, and back again.

To read, start at `file_reader`. To write, `export` gives a roster's plain data, which `writer` lays out
afresh, or `rewriting` puts into the text that the user wrote.
"""
