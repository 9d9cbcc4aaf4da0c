"""Generating a force: formations of a faction's designs, or of a player's own, to a Battle Value.

`generator` leads the way: `formations` says which units are needed, `sources` what each may be, and
`fitting` draws them.
"""
