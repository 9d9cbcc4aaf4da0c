# One sort of store, `item`, of a lone craft.
blocks:
  - include: at2-missiles/store-entry.yaml
    with: {store: unit.entry_of(item)}
