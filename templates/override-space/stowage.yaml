# Ammunition that is in no bay, and equipment.
blocks:
  - text: {lead: "Rounds:", says: "{{ sheet.rounds }}", size: 8pt}
  - text: {lead: "Equipment:", says: "{{ unit.equipment | dotted }}", size: 8pt}
  - text: {says: "{{ unit.remarks | join(' ') }}", size: 7pt, color: muted}
