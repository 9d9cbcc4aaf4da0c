"""What the page's templates show: the list, the fields, the search and the preview."""
