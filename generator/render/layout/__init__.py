"""Turns a template's name and a scope into cards, each a list of marks.

Start at `cards`. The `compiler` makes a template's blocks, and nests them in `containers`.
"""
