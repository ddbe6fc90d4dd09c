"""A rehearsal of Kinward's own guards, on stand-ins. docs/authority.md gives the method."""
