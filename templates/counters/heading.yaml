# Takes `game`, for the badge.
blocks:
  - heading: {name: Counters, variant: "{{ title }}", subtitle: "{{ legend }}", badge: "{{ game }}"}
