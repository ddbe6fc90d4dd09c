"""Labs and scan centres: their clinic APIs and their web forms."""
