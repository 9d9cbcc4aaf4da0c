"""Applies a roster's damage to a fitted ship, and gives its condition and its current figures.

Start at `condition.py`, and then read `current_stats.py`.
"""
