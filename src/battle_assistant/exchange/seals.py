"""What sealing works on. The sealing itself is a host's job, with HPKE (RFC 9180) from a library.

The suite is P-256 with HKDF-SHA256 and AES-128-GCM.
"""

import base64
import hashlib
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

# A whole JSON Web Key, as Safari imports no private key without its public part.
PrivateKey: TypeAlias = Mapping[str, str]
# What a seal adds to its content: an uncompressed point, and the cipher's tag.
SEAL_LENGTH = 65 + 16


class Letter(NamedTuple):
    """What is sealed: a `content`, bound to a `heading` that anybody can read."""

    heading: bytes
    content: bytes


def as_text(content: bytes) -> str:
    return base64.urlsafe_b64encode(content).decode().rstrip("=")


def as_bytes(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")


def tag_of(content: str | bytes, length: int) -> bytes:
    """A short stand-in by which something known is recognised."""
    raw = content.encode(errors="replace") if isinstance(content, str) else content
    return hashlib.sha256(raw).digest()[:length]


def public_part(key: PrivateKey) -> bytes:
    return b"\4" + as_bytes(key["x"]) + as_bytes(key["y"])
