"""Writing out a command that reaches this same site from any terminal."""

import os
import shlex
import sys
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings


def command_line(command: str, *, is_powershell: bool = os.name == "nt") -> str:
    """A command with the site's settings before it. A DATABASE_URL with a password is asked for, not shown."""
    quote = _powershell_quote if is_powershell else shlex.quote
    given = {name: value for name, value in os.environ.items() if name.startswith("FIFTHSTREET_")}
    given["FIFTHSTREET_DATA"] = str(settings.DATA_DIR.absolute())
    values = {name: quote(value) for name, value in given.items()}
    if address := os.environ.get("DATABASE_URL", "").strip():
        parts, asking = urlsplit(address), "the DATABASE_URL of the site"
        if not parts.password and "password" not in parts.query:
            values["DATABASE_URL"] = quote(address)
        elif is_powershell:
            values["DATABASE_URL"] = f"Read-Host 'Type {asking}'"
        else:
            values["DATABASE_URL"] = f'"${{DATABASE_URL:?export {asking} first}}"'
    script = str(Path(sys.argv[0]).absolute())
    program = " ".join(map(quote, [sys.executable, script] if script.endswith(".py") else [script]))
    if is_powershell:
        return "".join(f"$env:{name}={value}; " for name, value in values.items()) + f"& {program} {command}"
    return "".join(f"{name}={value} " for name, value in values.items()) + f"{program} {command}"


def _powershell_quote(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
