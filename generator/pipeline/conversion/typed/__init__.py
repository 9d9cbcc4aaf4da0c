"""Settling what only the designs can tell about a list or a spreadsheet that someone typed.

A word may be a pilot or a ship's option, a Battle Value may or may not allow for skills, and a short name may
be a design of another game than the one that is meant. Start at `settling`.
"""
