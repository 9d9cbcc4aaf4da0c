# Takes `game`, for the badge; `skills`, whether to print their boxes; and `second_skill`, the one after Gunnery.
# It may take `names_width`, to keep the names clear of a picture.
blocks:
  - heading:
      name: "{{ unit.title }}"
      variant: "{{ unit.variant }}"
      subtitle: "{{ unit.subtitle }}"
      badge: "{{ [game, 'house rules' if unit.house_rules else '', 'continued' if page > 1 else ''] | dotted }}"
      person: "{{ unit.pilot.name }}"
      detail: "{{ unit.posting }}"
      blank: "{{ unit.crew_label }}"
      note: "{{ unit.skills_note }}"
      names_width: "{{ names_width | default('') }}"
      boxes:
        Gunnery: {value: unit.pilot.gunnery, when: skills and page == 1}
        "{{ second_skill }}": {value: unit.pilot.piloting, when: skills and page == 1}
