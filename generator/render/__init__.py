"""Turns a template and a unit's figures into cards, and cards into a PDF or PNGs. Knows no game.

`template` compiles YAML into `blocks`. `layout` fits those onto cards, as plain `marks`. `imposition`
puts cards on pages, which `pdf` and `png` draw. Reference sheets are HTML, and come from `reference`.
"""
