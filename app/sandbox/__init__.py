"""Stand-in providers, browser phones and rehearsals. `kinward serve` loads none of it."""
