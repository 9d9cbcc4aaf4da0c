kind: air_strike
name: Concrete Bunker
other_names: [Bunker]
