"""Air strikes and air defence, for the Doctor Who Miniatures Game."""
