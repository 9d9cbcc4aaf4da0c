"""From a roster to another program's file, with a list of what that file has no place for."""
