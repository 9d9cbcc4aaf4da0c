"""Readers and writers of MegaMek's files, and of BattleTech designs in our YAML."""
