"""The files that the page hands over: prints and saved rosters."""
