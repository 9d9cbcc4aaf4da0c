blocks:
  - include: common/foot.yaml
    with: {credit: "'Override is a fan ruleset by Death From Above Wargaming.'"}
