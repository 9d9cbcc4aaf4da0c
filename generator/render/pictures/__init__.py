"""Turns SVG files (`art`), users' image files (`photos`) and hex geometry (`hexes`) into marks."""
