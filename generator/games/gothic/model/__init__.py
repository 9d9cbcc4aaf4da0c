"""Gothic ships, commanders and fleet lists, as their authors wrote them. Start at `designs.py`."""
