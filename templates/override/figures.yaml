blocks:
  - stats:
      figures:
        Move: {value: unit.move or "–", when: unit.thrust is none}
        Thrust: unit.thrust
        TMM: unit.tmm or "–"
        Sinks: unit.sinks
        Threshold: unit.threshold
        "{{ unit.bv_label }}": unit.bv
  - include: common/warnings.yaml
