# Takes `game`, for the badge; `skills`, whether to print their boxes; and `second_skill`, the one after Gunnery.
# It may take `names_width`, to keep the names clear of a picture.
defaults: {names_width: "''"}
blocks:
  - heading:
      name: "{{ unit.title }}"
      variant: "{{ unit.variant }}"
      subtitle: "{{ unit.subtitle }}"
      badge: ["{{ game }}", "{{ unit.house_badge }}", "{{ continued }}"]
      person: "{{ unit.pilot.name }}"
      detail: "{{ unit.posting }}"
      blank: "{{ unit.crew_label }}"
      note: "{{ unit.skills_note }}"
      names_width: "{{ names_width }}"
      has_boxes: skills
      boxes:
        Gunnery: {value: unit.pilot.gunnery, when: is_first_page}
        "{{ second_skill }}": {value: unit.pilot.piloting, when: is_first_page}
