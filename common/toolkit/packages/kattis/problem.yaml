name: $title
uuid: $uuid
validation: custom
limits:
  memory: $megabytes
  time_multiplier: 3
