"""Makes varied papers whose truth is known, and scores the local reader on them."""
