blocks:
  - step: "2"
    title: When it hits
    hint: by the Total Warfare armor points that the location had, not Override’s pips
    when: unit.ladders
    blocks:
      - each: unit.weapon_tables
        together: true
        blocks:
          - table:
              group: "{{ item.title }}"
              columns:
                Ladder: {ladder: item.rolls, head: ""}
          - when: item.criticals
            lookup: {corner: Armor, heads: item.critical_armor, label: Criticals, cells: item.criticals, size: 12pt}
      - text:
          size: 7pt
          says: >-
            That roll or less on D100 penetrates (the small figure, against a modern vehicle), and earns one critical roll unless a
            table gives more. The first gives at least one critical. Through or not, mark the damage on BattleTech armor. No armor: normal rules.
