"""The blocks that only BattleTech's templates use: from a template's options to marks on the page.

A module is the block of its name, and its `build` is where to start. A module whose name starts with an
underscore is a helper, and no block.
"""
