blocks:
  - heading:
      name: "{{ unit.title }}"
      variant: "{{ unit.variant }}"
      subtitle: "{{ unit.subtitle }}"
      badge: Real world{% if unit.house_rules %} · house rules{% endif %}{% if page > 1 %} · continued{% endif %}
      person: "{{ unit.pilot.name }}"
      detail: "{{ unit.posting }}"
      boxes:
        Gunnery: {value: unit.pilot.gunnery, when: skills and page == 1}
        Driving: {value: unit.pilot.piloting, when: skills and page == 1}
