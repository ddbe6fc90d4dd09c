"""What the rules must see of a booking, and the pure parts of reading a centre's site."""
