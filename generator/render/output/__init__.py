"""Turns cards into the bytes of files.

`imposition` puts cards on pages, `pdf` draws those, and `png` makes images of a PDF. `svg` draws single
cards for the web page and the `tablet` file, whose HTML, CSS and scripts are in `static/`. `reference` makes
reference sheets, from HTML templates. A `signature` marks a file as ours.
"""
