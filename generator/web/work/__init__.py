"""What the user has made on the page, and what the server remembers of it between requests."""
