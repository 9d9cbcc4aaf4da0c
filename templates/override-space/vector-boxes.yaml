blocks:
  - vector_rose: {values: unit.flight.vectors, height: 23mm}
