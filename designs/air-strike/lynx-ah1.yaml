kind: air_strike
name: Lynx AH1
other_names: [Lynx]
