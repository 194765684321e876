"""The key by which a request that is sent twice, as by a double tap, is carried out once."""

from hashlib import sha256


def request_key(*parts: object) -> str:
    return sha256(" ".join(map(str, parts)).encode()).hexdigest()[:32]
