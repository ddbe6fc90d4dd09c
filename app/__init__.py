"""Wiring, and the ways in for staff."""
