"""Checks chains against trusted keys and a checkpoint. It needs no network and no secret.

It does not check that a receipt is true, nor see a tail that was cut after the last
checkpoint from a store whose head was rewritten to match.
"""

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from ledger.errors import Broken
from ledger.keys import Keyring
from ledger.receipts import Head, Receipt, commit_to
from ledger.store import Contents

ERASURE = "chain_erased"
"""The kind of a receipt that names, in `ranges`, earlier ones whose bodies may be missing."""


class Chain(NamedTuple):
    id: str
    receipts: Iterable[Receipt]
    head: Head | None = None
    """Where the store says that it ends."""


class Verified(NamedTuple):
    chains: int
    receipts: int


def stored_chains(store: Contents) -> Iterator[Chain]:
    return (Chain(head.chain, store.receipts(head.chain), head) for head in store.heads())


def verify(chains: Iterable[Chain], keys: Keyring, marks: Mapping[str, Head]) -> Verified:
    """Raises `Broken` at the first break. `marks` are heads that a checkpoint vouches for."""
    unseen, counts = dict(marks), []
    for chain in chains:
        reached = [mark for mark in (unseen.pop(chain.id, None), chain.head) if mark]
        counts.append(verify_chain(chain.id, chain.receipts, keys, reached).seq)
    if unseen:
        raise Broken(f"Chain {min(unseen)} is in the checkpoint, but is missing.")
    return Verified(len(counts), sum(counts))


def verify_chain(
    chain: str,
    receipts: Iterable[Receipt],
    keys: Keyring,
    marks: Iterable[Head] = (),
    after: Head | None = None,
) -> Head:
    head, marks = after or Head(chain), tuple(marks)
    missing: set[int] = set()
    for receipt in receipts:
        if receipt.body is None:
            missing.add(receipt.seq)  # its erasure is still to come
        head = follow(head, receipt, keys, missing)
        if missing:
            missing -= erased_by(receipt)
        if any(mark.seq == head.seq and mark != head for mark in marks):
            raise Broken(f"Chain {chain}, receipt {head.seq}: not the one that was recorded here.")
    if missing:
        raise Broken(f"Chain {chain}, receipt {min(missing)}: its body is missing.")
    if (reached := max((mark.seq for mark in marks), default=0)) > head.seq:
        raise Broken(
            f"Chain {chain}, receipt {head.seq + 1}: missing. "
            f"The chain had reached {reached}, so its tail was cut."
        )
    return head


def erased_by(receipt: Receipt) -> set[int]:
    """Empty unless it is an erasure. The receipt itself is not checked here."""
    body = receipt.content if ERASURE in (receipt.body or "") else {}
    ranges = body["ranges"] if body.get("kind") == ERASURE else ()
    return {seq for first, last in ranges for seq in range(first, last + 1)}


def follow(head: Head, receipt: Receipt, keys: Keyring, erased: Container[int] = ()) -> Head:
    """The head after one more receipt. Raises `Broken` if it does not belong there."""
    where = f"Chain {head.chain}, receipt {head.seq + 1}"
    if receipt.chain != head.chain:
        raise Broken(f"{where}: it belongs to another chain.")
    if receipt.seq != head.seq + 1:
        raise Broken(f"{where}: missing or out of order; receipt {receipt.seq} is in its place.")
    if receipt.prev != head.hash:
        raise Broken(f"{where}: it does not follow the receipt before it.")
    digest = receipt.hash
    keys.check(receipt.key, digest, receipt.signature, where)
    if receipt.body is None and receipt.seq in erased:
        return Head(head.chain, receipt.seq, digest)
    if receipt.body is None or receipt.salt is None:
        raise Broken(f"{where}: its body is missing.")
    if commit_to(receipt.salt, receipt.body.encode()) != receipt.commitment:
        raise Broken(f"{where}: its body was edited.")
    return Head(head.chain, receipt.seq, digest)
