kind: air_strike
name: Field Radio
other_names: [Backpack Radio, Land Rover, Radio]
platform: radio
