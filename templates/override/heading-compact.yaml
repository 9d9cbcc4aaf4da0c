blocks:
  - heading:
      compact: true
      name: "{{ unit.title }}"
      variant: "{{ unit.variant }}"
      subtitle: "{{ unit.short_subtitle }}"
      figure: "{{ unit.front.value_line }}"
      person: "{{ unit.pilot.name }}"
      detail: "{{ unit.posting }}"
      blank: "{{ unit.crew_label }}"
      note: "{{ unit.skills_note }}"
      names_width: 53mm
      boxes:
        Gunnery: {value: unit.pilot.gunnery, when: is_first_page}
        "{{ unit.second_skill }}": {value: unit.pilot.piloting, when: is_first_page}
