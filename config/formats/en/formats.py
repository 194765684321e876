"""The date and time format for English."""

DATETIME_FORMAT = "j M Y, H:i"
