from collections.abc import Collection


def renew(user_ids: Collection[int]) -> None:
    pass
