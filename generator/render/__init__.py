"""Turns a template and a unit's figures into cards, and cards into PDF, PNG, SVG or HTML. It knows no game.

Start at `layout.cards.Layout`, which gives cards as plain `marks`, and then read `output`.
Each part imports only from the lines below its own:

    output                  cards on pages and in files, and reference sheets
    layout                  compiles a template into blocks, and fits those onto cards
    blocks                  one module for each block that a template can name
    block_parts             what several blocks share: pips, tick boxes, tracks and zones
    flow, pictures          how blocks share room and run on; SVG art and users' photos
    templates, text         a template's files, options and expressions; fonts and lettering
    marks, colors           the geometry that blocks make and `output` draws
"""
