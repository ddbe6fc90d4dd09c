"""A signed list of where every chain ended. Kept outside the store, it exposes a cut tail."""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ValidationError

from ledger.errors import Broken
from ledger.keys import Keyring, Signer
from ledger.receipts import FORMAT, Head, canonical, refuse_newer, sha256
from ledger.records import Value, stamp
from ledger.store import Contents
from ledger.verify import stored_chains, verify, verify_chain


class Versioned(BaseModel):
    """The one field that every later format will still have."""

    format: int


class Checkpoint(Value):
    format: int
    at: str
    chains: dict[str, tuple[int, str]]
    key: str
    signature: str = ""

    @classmethod
    def take(
        cls, store: Contents, signer: Signer, keys: Keyring, earlier: Self | None, now: datetime
    ) -> Self:
        """Raises `Broken` rather than vouch for a store that does not verify."""
        chains = list(stored_chains(store))
        verify(chains, keys, earlier.marks if earlier else {})
        return cls.of((chain.head for chain in chains if chain.head), signer, now)

    def advanced(self, store: Contents, signer: Signer, keys: Keyring, now: datetime) -> Self:
        """The next one. It reads only the receipts that have come since this."""
        marks, ends = self.marks, []
        for head in store.heads():
            end = marks.pop(head.chain, Head(head.chain))
            if end != head:
                end = verify_chain(head.chain, store.receipts(head.chain, end.seq), keys, after=end)
            if end != head:
                raise Broken(f"Chain {head.chain} does not go on from the last checkpoint.")
            ends.append(end)
        if marks:
            raise Broken(f"Chain {min(marks)} is in the checkpoint, but is missing.")
        return self.of(ends, signer, now)

    @classmethod
    def read(cls, path: Path, keys: Keyring) -> Self:
        try:
            return cls.parse(path.read_bytes(), keys, str(path))
        except FileNotFoundError:
            raise Broken(f"The checkpoint {path} is missing.") from None

    @classmethod
    def parse(cls, data: bytes, keys: Keyring, name: str) -> Self:
        try:
            refuse_newer(name, Versioned.model_validate_json(data).format)
            checkpoint = cls.model_validate_json(data)
        except ValidationError:
            raise Broken(f"{name} is not a checkpoint.") from None
        keys.check(checkpoint.key, checkpoint._digest(), checkpoint.signature, "The checkpoint")
        return checkpoint

    @classmethod
    def of(cls, heads: Iterable[Head], signer: Signer, now: datetime) -> Self:
        ends = {head.chain: (head.seq, head.hash) for head in heads}
        draft = cls(format=FORMAT, at=stamp(now), chains=ends, key=signer.id)
        return draft.but(signature=signer.sign(draft._digest()))

    @property
    def marks(self) -> dict[str, Head]:
        return {chain: Head(chain, *end) for chain, end in self.chains.items()}

    def dump(self) -> bytes:
        return self.model_dump_json().encode() + b"\n"

    def _digest(self) -> str:
        return sha256(canonical(self.model_dump(mode="json", exclude={"signature"})))
