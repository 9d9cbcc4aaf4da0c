"""MegaMek installs: a library's folders in, designs' files and pictures out. Start at `library`."""
