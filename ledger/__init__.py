"""Records and their signed, hash-chained receipts. Knows no domain word."""
