"""Readers and writers of MegaMek's files, and of BattleTech designs in our YAML."""

# The remedy for a damaged .blk or .mtf file.
SAVE_DESIGN_AGAIN = "Download the file again, or save it again from MegaMekLab."
