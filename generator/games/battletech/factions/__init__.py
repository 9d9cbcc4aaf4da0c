"""Who fields what, and when, by the force generator data of the user's own MegaMek. We ship none of it.

`files` finds that data, `faction_reader` and `era_reader` read it, `availability` weighs it, and `support`
answers the core's questions.
"""
