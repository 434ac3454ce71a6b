name: $title
uuid: $uuid
$type_settings
validation: custom
limits:
  memory: $megabytes
  time_multiplier: 3
