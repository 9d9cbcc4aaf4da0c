"""The drawings that silhouettes are put together from. `outlines` explains how they are written."""
