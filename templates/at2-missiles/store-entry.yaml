# Takes `store`: its boxes, its target numbers by range, its damage and its rules.
blocks:
  - bands:
      name: "{{ store.name }}"
      hint: "{{ store.hint }}"
      tracks: store.racks
      heads: store.heads
      lines: store.lines
      figure: "{{ store.damage }}"
      above: Damage
      below: "{{ store.native }}"
      rules: store.rules
