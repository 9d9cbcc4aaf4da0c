"""From a roster to another program's file. Start at `saving`, which reads it back to say what is lost."""
