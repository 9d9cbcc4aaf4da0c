blocks:
  - include: common/warnings.yaml
  - text: {lead: "Also damaged:", says: "{{ unit.other_damage | dotted }}", size: 8pt}
