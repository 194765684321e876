"""Refusing a PostgreSQL database that is not in UTF-8, where a name such as Zoë would break its table."""

from typing import Any

from django.db import connection

from config.environment.variables import stop


def require_utf8(**signal: Any) -> None:
    if connection.vendor != "postgresql":
        return
    connection.ensure_connection()
    if (encoding := connection.connection.info.parameter_status("server_encoding")) != "UTF8":
        stop(
            f"The database that DATABASE_URL names is in {encoding}, and must be in UTF8. Make another with "
            "`createdb --encoding UTF8 --locale C.UTF-8 --template template0`. "
            "If this one holds a site, move it with `backup` and `restore`."
        )
