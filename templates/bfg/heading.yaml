blocks:
  - heading:
      name: "{{ unit.title }}"
      variant: "{{ unit.variant }}"
      subtitle: "{{ unit.subtitle }}"
      badge: Battlefleet Gothic{% if page > 1 %} · continued{% endif %}
      person: "{{ unit.pilot.name }}"
      detail: "{{ unit.posting }}"
      figure: "{{ unit.points }} pts"
      boxes:
        Ld: {value: unit.leadership, when: page == 1}
