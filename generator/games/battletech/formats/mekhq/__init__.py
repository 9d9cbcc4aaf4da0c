"""MekHQ's campaigns, `.cpnx` and `.cpnx.gz`: a file in, a roster of the whole command out.

Start at `reader`. A campaign's unit is an entity as a `.mul` has it, with its crew kept among the `people`.
"""
