"""Finding designs by name, in the folders and zips that a user has added."""
