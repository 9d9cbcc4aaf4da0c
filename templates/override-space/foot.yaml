blocks:
  - include: common/foot.yaml
    with: {credit: "'A playtest house conversion for Override, the fan ruleset by Death From Above Wargaming.'"}
