blocks:
  - include: common/warnings.yaml
  - text: {lead: "Also damaged:", says: "{{ unit.other_damage | join(', ') }}", size: 8pt}
