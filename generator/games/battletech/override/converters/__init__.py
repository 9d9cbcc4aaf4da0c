"""From a unit to its card and its condition, with one module for each kind. `vehicle` is the shortest."""
