"""Keeping the service itself well: checks, backups, checkpoints and metrics."""
