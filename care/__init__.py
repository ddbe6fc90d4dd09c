"""What the service does: the engine, the records that lanes share, and the lanes."""
