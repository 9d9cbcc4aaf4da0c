"""Fighter squadrons."""
