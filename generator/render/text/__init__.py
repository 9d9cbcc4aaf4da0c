"""Turns strings into measured lines and text marks.

Start at `fonts`, which measures and wraps, with the fonts that `truetype` loads. `lettering` aligns text as
marks. `transcription` holds what a block says as plain text, for a terminal.
"""
