"""What may be written in YAML: ships and commanders in `designs`, and a roster's keys in `choices`."""
