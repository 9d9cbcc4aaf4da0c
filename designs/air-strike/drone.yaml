kind: air_strike
name: Drone
