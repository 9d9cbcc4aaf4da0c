blocks:
  - include: common/foot.yaml
    with: {credit: "'Battlefleet Gothic is by Games Workshop; rules from Remastered.'"}
