"""Templates, blocks, imposition and PDF. Knows no game."""
