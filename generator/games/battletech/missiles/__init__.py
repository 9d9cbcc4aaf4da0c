"""External missiles for AeroTech 2 fighters."""
