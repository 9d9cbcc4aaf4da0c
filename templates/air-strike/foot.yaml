blocks:
  - include: common/foot.yaml
    with: {credit: "'Our interpretation of Air Strike!, fan rules for Graeme Dawson’s Doctor Who Miniatures Game.'"}
