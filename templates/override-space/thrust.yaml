blocks:
  - stats:
      figures:
        "{{ 'Thrust' if unit.max_thrust is none else 'Safe / max' }}": sheet.thrust or none
        Facing: {value: unit.flight.facing, scale: "0.8"}
        "Fuel {{ unit.fuel }}": {value: sheet.fuel_left | figure, scale: "0.8"}
