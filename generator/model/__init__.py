"""Designs, crews, damage and equipment, in native figures."""
