# Takes `sections`: the rules of a back, under their titles.
blocks:
  - each: sections
    title: "{{ item.title }}"
    text: {rows: item.rules, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 8pt}
