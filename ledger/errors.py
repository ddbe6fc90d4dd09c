"""What can go wrong with a ledger. Each message tells a person what to do."""


class LedgerError(Exception):
    """The ledger cannot do what was asked."""


class Conflict(LedgerError):
    """Someone else committed first. Nothing was written: load again and decide again."""


class Taken(LedgerError):
    """Another record holds one of this record's unique keys. Trying again will not help."""


class Unavailable(LedgerError):
    """The store did not answer. A commit that raises this may or may not have landed."""


class Broken(LedgerError):
    """Verification failed. The message names the first break."""
