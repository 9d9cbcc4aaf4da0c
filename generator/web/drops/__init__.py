"""Files that are dropped on the page: unpacked, kept, and placed in a draft."""
