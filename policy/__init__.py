"""All that a rule must see, and the rules. Pure: nothing here does I/O or reads a clock."""
