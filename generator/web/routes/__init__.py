"""The page's addresses. Each module is a Flask blueprint."""
