"""Changing and saving a roster. The commands and the web page share these pure functions."""
