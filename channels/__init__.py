"""One adapter for each outside system. An act takes a permit; a read needs none."""
