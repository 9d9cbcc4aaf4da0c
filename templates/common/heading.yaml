# Takes `game`, for the badge; `skills`, whether to print their boxes; and `second_skill`, the one after Gunnery.
blocks:
  - heading:
      name: "{{ unit.title }}"
      variant: "{{ unit.variant }}"
      subtitle: "{{ unit.subtitle }}"
      badge: "{{ game }}{% if unit.house_rules %} · house rules{% endif %}{% if page > 1 %} · continued{% endif %}"
      person: "{{ unit.pilot.name }}"
      detail: "{{ unit.posting }}"
      boxes:
        Gunnery: {value: unit.pilot.gunnery, when: skills and page == 1}
        "{{ second_skill }}": {value: unit.pilot.piloting, when: skills and page == 1}
