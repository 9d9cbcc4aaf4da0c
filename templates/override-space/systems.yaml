blocks:
  - each: unit.track_groups
    title: "{{ item.title }}"
    boxes: {rows: item.tracks, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, size: 3.3mm, label_width: 25mm}
