"""`tablee build`: from a project's files to those to print."""
