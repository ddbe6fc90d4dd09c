"""A signed list of where every chain ended. Kept outside the store, it exposes a cut tail."""

from datetime import datetime
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from ledger.errors import Broken, LedgerError
from ledger.keys import Keyring, Signer
from ledger.receipts import FORMAT, Head, canonical, sha256
from ledger.records import Value, stamp
from ledger.store import Store
from ledger.verify import stored_chains, verify


class Checkpoint(Value):
    format: int
    at: str
    chains: dict[str, tuple[int, str]]
    key: str
    signature: str = ""

    @classmethod
    def take(
        cls, store: Store, signer: Signer, keys: Keyring, earlier: Self | None, now: datetime
    ) -> Self:
        """Raises `Broken` rather than vouch for a store that does not verify."""
        chains = list(stored_chains(store))
        verify(chains, keys, earlier.marks if earlier else {})
        ends = {chain.id: (chain.head.seq, chain.head.hash) for chain in chains if chain.head}
        draft = cls(format=FORMAT, at=stamp(now), chains=ends, key=signer.id)
        return draft.but(signature=signer.sign(draft._digest()))

    @classmethod
    def read(cls, path: Path, keys: Keyring) -> Self:
        try:
            checkpoint = cls.model_validate_json(path.read_bytes())
        except FileNotFoundError:
            raise Broken(f"The checkpoint {path} is missing.") from None
        except ValidationError:
            raise Broken(f"{path} is not a checkpoint.") from None
        keys.check(checkpoint.key, checkpoint._digest(), checkpoint.signature, "The checkpoint")
        if checkpoint.format > FORMAT:
            raise LedgerError(f"{path} is format {checkpoint.format}. Upgrade Kinward to read it.")
        return checkpoint

    @property
    def marks(self) -> dict[str, Head]:
        return {chain: Head(chain, *end) for chain, end in self.chains.items()}

    def write(self, path: Path) -> None:
        draft = path.with_suffix(".new")
        draft.write_text(self.model_dump_json() + "\n")
        draft.replace(path)

    def _digest(self) -> str:
        return sha256(canonical(self.model_dump(mode="json", exclude={"signature"})))
