blocks:
  - stats:
      figures:
        "{{ 'Thrust' if unit.max_thrust is none else 'Safe / max' }}": {value: sheet.thrust or none, note: "{{ sheet.thrust_note }}"}
        Facing: {value: unit.flight.facing, scale: "0.8"}
        "Fuel {{ unit.fuel }}": {value: sheet.fuel_left | figure, scale: "0.8"}
