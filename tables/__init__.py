"""Cash, private and practice tables; the live table; stored hands; flavours."""
