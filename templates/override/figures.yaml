blocks:
  - columns:
      - blocks:
          - stats:
              size: 16pt
              figures:
                Move: {value: unit.front.move, note: "{{ unit.front.move_note }}"}
                Thrust: {value: unit.thrust, note: "{{ unit.front.thrust_note }}"}
                TMM: {value: unit.front.tmm, note: "{{ unit.front.tmm_note }}"}
                Sinks: {value: unit.sinks, note: heat removed, alert: "{{ unit.front.sinks_alert }}"}
                Threshold: unit.threshold
                Battle Value: {value: unit.bv, note: "{{ unit.front.value_note }}", scale: 0.82}
      - width: 18mm
        blocks:
          - photo: {shows: picture, height: 11.5mm, rise: 9mm}
  - include: common/warnings.yaml
