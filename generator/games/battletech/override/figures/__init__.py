"""From a design to the figures of its card other than weapons: pips, Move, Sinks and equipment."""
