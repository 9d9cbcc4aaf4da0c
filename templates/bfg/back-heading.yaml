blocks:
  - text: {lead: "{{ unit.label }}", says: "{{ unit.type_line or ' ' }}", right: BATTLEFLEET GOTHIC · BACK, size: 9pt, color: muted}
