"""Readers of speech and language. They return values and hold no tools."""
