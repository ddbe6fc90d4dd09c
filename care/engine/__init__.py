"""The one loop, and the mechanisms that every lane uses. It knows no lane."""
