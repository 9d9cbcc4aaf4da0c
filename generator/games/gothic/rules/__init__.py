"""Battlefleet Gothic, with ordnance refits."""
