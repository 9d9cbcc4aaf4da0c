kind: air_strike
name: Bofors
other_names: [Bofurs, Anti-aircraft Gun, AA Gun, 40mm Bofors]
