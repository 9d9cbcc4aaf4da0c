"""The one path from files to paper that every command and the web page take."""
