"""The cards that a manifest says were printed. Live play asks too, so this loads nothing that prints."""

MANIFEST = "manifest.json"


def ids_of(entry: object) -> set[str]:
    """The cards that a piece holds, and those that it replaced while avoiding them. The entry may be anything."""
    if not isinstance(entry, dict):
        return set()
    lists = [entry.get(key) for key in ("ids", "earlier_ids", "cards")]
    return {name for ids in lists if isinstance(ids, list | dict) for name in ids if isinstance(name, str)}


def printed_ids(manifest: object, game: str, file: str | None = None) -> set[str] | None:
    """The cards of a game's manifest, or of the pieces in this file. None if it is no such manifest."""
    if not isinstance(manifest, dict) or manifest.get("game") != game or not isinstance(manifest.get("pieces"), dict):
        return None
    entries = [entry for entry in manifest["pieces"].values() if file is None or _has_file(entry, file)]
    return {name for entry in entries for name in ids_of(entry)} if entries else None


def _has_file(entry: object, file: str) -> bool:
    files = entry.get("files") if isinstance(entry, dict) else None
    return isinstance(files, list) and file in files
