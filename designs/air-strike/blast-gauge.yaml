kind: air_strike
name: Blast Gauge
other_names: [Direction Dial]
