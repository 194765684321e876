"""The forms for a season, a paste of nights, a correction and a link."""
