"""The code that draws each sort of machine on a `Sketch`, or raises `NoRoomError`. Start at `vtol`."""
