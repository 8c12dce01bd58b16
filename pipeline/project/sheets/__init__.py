"""A game's sheets: blank, scanned, scored and ranked."""
