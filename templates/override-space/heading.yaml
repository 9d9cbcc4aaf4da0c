blocks:
  - heading:
      name: "{{ unit.title }}"
      variant: "{{ unit.variant }}"
      subtitle: "{{ unit.subtitle }}"
      badge: "{{ unit.scale }}-scale target · Override space{% if unit.house_rules %} · house rules{% endif %}{% if page > 1 %} · continued{% endif %}"
      person: "{{ unit.pilot.name }}"
      detail: "{{ unit.posting }}"
      boxes:
        Gunnery: {value: unit.pilot.gunnery, when: page == 1}
        Piloting: {value: unit.pilot.piloting, when: page == 1}
