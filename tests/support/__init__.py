"""What tests share: builders of designs, files and rosters, and readers of what is printed."""
