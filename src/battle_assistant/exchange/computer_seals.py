"""Sealing on a computer. The tablet's page does the same in `web/seals.js`."""

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives import hpke
from cryptography.hazmat.primitives.asymmetric import ec

from battle_assistant.exchange.seals import Letter, PrivateKey, as_bytes, as_text

_SUITE = hpke.Suite(hpke.KEM.P256, hpke.KDF.HKDF_SHA256, hpke.AEAD.AES_128_GCM)
_CURVE = ec.SECP256R1()


def new_key() -> PrivateKey:
    numbers = ec.generate_private_key(_CURVE).private_numbers()
    parts = {
        "x": numbers.public_numbers.x,
        "y": numbers.public_numbers.y,
        "d": numbers.private_value,
    }
    return {"kty": "EC", "crv": "P-256"} | {k: as_text(v.to_bytes(32)) for k, v in parts.items()}


def seal(public_key: bytes, letter: Letter) -> bytes | None:
    """Seals a letter's content for a public key. None if that is no key."""
    try:
        key = ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, public_key)
    except ValueError:
        return None
    return _SUITE.encrypt(letter.content, key, letter.heading)


def unseal(key: PrivateKey, letter: Letter) -> bytes | None:
    """Opens a letter. None if it was sealed for another key or heading, or has been changed."""
    try:
        private = ec.derive_private_key(int.from_bytes(as_bytes(key["d"])), _CURVE)
        return _SUITE.decrypt(letter.content, private, letter.heading)
    except (InvalidTag, ValueError):
        return None
