"""Customising an entry's design. Each function gives new data or a new entry, and changes no file."""
