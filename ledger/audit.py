"""Checks today's records against the hashes in their chain's receipts.

It does not see a change to which lists a record is on, nor to a row that belongs to no chain.
"""

from collections.abc import Callable

from ledger.errors import Broken
from ledger.receipts import sha256
from ledger.store import Contents, Ref

Exempt = Callable[[str, Ref], bool]
"""Picks out a chain's rows that may be written without a receipt."""


def audit(contents: Contents, exempt: Exempt) -> int:
    """Raises `Broken` at the first record that is not as receipted. Returns how many are."""
    return sum(_audit_chain(contents, head.chain, exempt) for head in contents.heads())


def _audit_chain(contents: Contents, chain: str, exempt: Exempt) -> int:
    receipted: dict[str, str | None] = {}
    for receipt in contents.receipts(chain):
        receipted |= receipt.content.get("rows", {})
    checked = 0
    for row in contents.rows(chain):
        name = "/".join(row.ref)
        digest = receipted.pop(name, None)
        if not exempt(chain, row.ref):
            if digest != sha256(row.data.encode()):
                how = "was changed" if digest else "was added"
                raise Broken(f"Chain {chain}, record {name}: it {how} without a receipt.")
            checked += 1
    for name, digest in receipted.items():
        if digest and not exempt(chain, Ref(*name.split("/", 1))):
            raise Broken(f"Chain {chain}, record {name}: it was removed without a receipt.")
    return checked
