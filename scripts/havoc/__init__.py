"""Breaks a running Kinward in every way that we can, and judges what came of it."""
