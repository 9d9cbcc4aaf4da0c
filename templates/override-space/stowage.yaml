# Ammunition that is in no bay, and equipment.
blocks:
  - text:
      lead: "Rounds:"
      says: "{% for kind in unit.ammunition %}{{ kind.name }} ({{ kind.rounds }}) _____{{ '' if loop.last else ' · ' }}{% endfor %}"
      size: 8pt
  - text: {lead: "Equipment:", says: "{{ unit.equipment | dotted }}", size: 8pt}
  - text: {says: "{{ unit.remarks | join(' ') }}", size: 7pt, color: muted}
