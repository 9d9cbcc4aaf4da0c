blocks:
  - when: unit.readings
    text: {says: "Our readings: {{ unit.readings | join('; ') }}.", size: 6pt, color: muted}
  - include: common/foot.yaml
    with: {credit: "'Air Strike! is a set of fan rules for Graeme Dawson’s Doctor Who Miniatures Game.'"}
