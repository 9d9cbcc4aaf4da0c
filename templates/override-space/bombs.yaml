# Plain bombs, which need no loadout card.
blocks:
  - when: unit.bombs
    blocks:
      - each: unit.bombs
        bands: {name: "{{ item.name }}", hint: "{{ item.hint }}", tracks: item.racks, heads: "[]", lines: "[]", rules: item.rules}
      - text: {lead: "Load:", says: "{{ unit.bomb_limit }}", size: 6.4pt}
