"""Builds the static site. `__main__.py` has the steps, and docs/development/site.md the design."""
