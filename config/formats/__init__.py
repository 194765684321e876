"""Django's date and time formats, for where a template names none, as throughout the admin."""
