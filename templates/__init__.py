"""Card layouts, silhouettes, reference sheets, the theme and fonts."""
