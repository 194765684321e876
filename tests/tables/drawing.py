from tables.pushing.whole import whole_tables


def whole_table(table_id, user_id):
    """What a socket of that user is sent on connecting."""
    return whole_tables(table_id, [user_id])[user_id]
