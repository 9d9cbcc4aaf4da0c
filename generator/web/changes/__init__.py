"""What the page's controls and fields do to a draft."""
