"""Measures and wraps text (`fonts`), sets it as marks (`lettering`), or keeps it plain (`transcription`)."""
