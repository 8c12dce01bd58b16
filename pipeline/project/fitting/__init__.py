"""Lays out a project's cards on their templates: for a build, and to check that they will print."""
