# The first two steps of a turn with stores aboard.
blocks:
  - include: common/warnings.yaml
  - text: {lead: "Condition:", says: "{{ unit.state }}", size: 8pt}
  - title: Move
    step: "1"
    hint: Use the safe / max thrust under your present load.
    aside: "{{ unit.loading }}"
    readouts:
      rows: unit.thrusts
      label: "{{ row.label }}"
      value: "{{ row.value }}"
      note: "{{ row.note }}"
      outlined: row.outlined
      alarming: row.alarming
  - when: not unit.carried
    text: {says: This craft has no room for any store.}
  - title: "{{ 'Launch' if unit.armed else 'Drop' }}"
    step: "2"
    hint: "{{ unit.launch_hint }}"
    aside: "{{ 'Your other modifiers ______' if unit.armed else '' }}"
    blocks:
      - each: unit.carried
        include: at2-missiles/store.yaml
