# The game has no skills, so their boxes appear only where a roster gives them.
blocks:
  - columns:
      - blocks:
          - heading:
              name: "{{ unit.title }}"
              variant: "{{ unit.variant }}"
              subtitle: "{{ unit.subtitle }}"
              badge: Air strike{% if unit.house_rules %} · house rules{% endif %}{% if page > 1 %} · continued{% endif %}
              person: "{{ unit.pilot.name }}"
              detail: "{{ unit.posting }}"
              boxes:
                Gunnery: {value: unit.pilot.gunnery, when: unit.pilot.gunnery is not none and page == 1}
                Piloting: {value: unit.pilot.piloting, when: unit.pilot.piloting is not none and page == 1}
      - width: 22mm
        blocks: [{photo: {shows: picture, height: 11mm}, when: page == 1}]
