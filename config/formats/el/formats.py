"""The date and time format for Greek."""

DATETIME_FORMAT = "j M Y, H:i"
