"""From inputs to printed files. Every front end builds a `PrintRequest`, and hands it to `print_request`."""
