"""Fits out a design with the options, commanders and refits that its roster entry asks for.

It takes a unit, and gives the figures of the undamaged ship. Start at `ship_stats.py`, which builds on
`equip.py`, which builds on `purchases.py` and `options.py`.
"""
