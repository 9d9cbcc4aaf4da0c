"""From a design's mounts to the rows of its weapon table.

Start at `guns`, which gives each weapon its profile. `grouping` sorts the guns, and `rows` writes each group.
"""
