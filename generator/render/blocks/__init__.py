"""The blocks that any game's templates can name. Each turns its options and a scope into a `flow.Block`.

A block is the module or package of its name, with `KEYS` and `build`, and is loaded on first use.
`icon` is a short one to start at.
"""
