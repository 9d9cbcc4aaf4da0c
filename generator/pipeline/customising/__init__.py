"""Customising a design: a roster's entry goes in, and comes out with a changed design. No file is changed.

Start with `workshop.py`. What differs between games comes from each game's subclass of `form.DesignForm`.
"""
