"""The first bytes of office files. This module is light, so that any reader can ask it."""

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def is_office_file(data: bytes) -> bool:
    return data.startswith((ZIP, OLD_OFFICE))
