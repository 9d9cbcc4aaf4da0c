"""The file formats that all games share: bytes in, a roster out. `readers.py` chooses one by the file's name."""
