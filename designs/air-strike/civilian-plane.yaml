kind: air_strike
name: Civilian Plane
