"""A roster as one print-ready pack: a summary, then every card."""
