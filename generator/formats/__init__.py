"""The file formats that all games share: bytes in, a roster out. `readers.py` chooses among them."""
