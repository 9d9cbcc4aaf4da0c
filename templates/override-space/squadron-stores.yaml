# Each sort of store once, with boxes for every fighter that carries it.
blocks:
  - title: Launch
    step: "2"
    hint: "{{ unit.launch_hint }}"
    blocks:
      - each: unit.stores
        with: {store: item}
        include: at2-missiles/store-entry.yaml
      - text: {rows: unit.launching, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 7pt, layout: run_in}
