"""The commands that write an author's or a publisher's own files: decks, schemas and new projects."""
