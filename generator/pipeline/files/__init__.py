"""The files that a job reads and writes: its inputs, its results and its caches."""
