blocks:
  - heading:
      compact: true
      name: "{{ unit.title }}"
      variant: "{{ unit.variant }}"
      subtitle: "{{ unit.type_line }}{% if page > 1 %} · continued{% endif %}"
      person: "{{ unit.pilot.name }}"
      detail: "{{ unit.posting }}"
      figure: "{{ unit.points }} pts"
      boxes:
        Ld: {value: unit.leadership, when: page == 1}
