"""A JSON Schema for every kind of YAML file, generated from the schemas that read them."""
