"""A computer's share in sealing. The library is loaded only when it is needed."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from battle_assistant.exchange.seals import Letter, PrivateKey


class Sealing:
    async def new_key(self) -> "PrivateKey":
        from battle_assistant.exchange.computer_seals import new_key

        return new_key()

    async def seal(self, public_key: bytes, letter: "Letter") -> bytes | None:
        from battle_assistant.exchange.computer_seals import seal

        return seal(public_key, letter)

    async def unseal(self, key: "PrivateKey", letter: "Letter") -> bytes | None:
        from battle_assistant.exchange.computer_seals import unseal

        return unseal(key, letter)
