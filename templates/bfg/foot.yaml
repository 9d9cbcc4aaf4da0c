blocks:
  - include: common/foot.yaml
    with: {credit: "'Battlefleet Gothic is a game by Games Workshop; rules as in the fan edition Remastered.'"}
