"""Providers call in: check the signature, screen, store, answer."""
