"""Live games and simulations, with a project's content."""
