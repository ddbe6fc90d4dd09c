"""Records that more than one lane needs."""
