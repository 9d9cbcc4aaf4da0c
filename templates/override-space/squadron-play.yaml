# How to use a squadron sheet.
blocks:
  - columns:
      - blocks:
          - title: After a loss or a launch
            text:
              size: 7.5pt
              says: >-
                Count active fighters only; brackets mark those in a bay. Use the lowest thrust, SI and fuel,
                and add up dissipation and weapons. Skills are averaged and rounded down.
          - title: In combat
            blocks:
              - text:
                  size: 7.5pt
                  lead: Firing.
                  says: >-
                    One roll to hit for a group, then the cluster table, at −1 for each sensor or FCS hit.
                    {% if sheet.splits_groups %}Split a number that has no row into two that have.{% endif %}
                    Read heat at the number fired and damage at the number that hit.
                    {% for note in sheet.legend %}{{ note.term }}: {{ note.meaning }}{% endfor %}
              - text:
                  size: 7.5pt
                  lead: Hit.
                  says: >-
                    A random active fighter takes each hit; ten carry points cross off one armor pip.
                    In native capital points (AV ÷ {{ sheet.rules.capital_point }}, to the nearest), a hit above {{ sheet.squadron.critical_threshold }} checks for a critical.
                    If one attacker's total reaches Fatal, roll 2d6, +1 for each full {{ sheet.squadron.fatal.step }} over:
                    {{ sheet.squadron.fatal.roll }}+ destroys the fighter.
      - width: 56mm
        blocks:
          - title: New skill, from the pilots' total
            when: sheet.averages
            table:
              rows: sheet.averages
              size: 7.5pt
              columns:
                Skill: {value: row.skill, bold: true, color: accent, wrap: false}
                Totals: {heads: sheet.pilot_counts, value: row.totals}
