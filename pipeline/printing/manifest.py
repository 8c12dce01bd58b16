"""manifest.json: what a game's output folder holds."""

import json
import os
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from pipeline.printing.output_folder import OutputFolder
from pipeline.printing.paper import Leaf
from pipeline.printing.printed_cards import PrintedCards
from pipeline.printing.printed_ids import MANIFEST
from pipeline.printing.seal import sealed_json
from pipeline.printing.settings import ON_PAPER, PrintSettings

ManifestEntry = dict[str, Any]
"""What the manifest says of one piece. Its files are named from the game's folder."""


def piece_entry(
    leaves: Sequence[Leaf],
    settings: PrintSettings,
    *,
    title: str,
    layout: str,
    kinds: Mapping[str, int],
    stock: str,
    assembly: str,
    selection: bool,
) -> ManifestEntry:
    """A piece's entry, to which its files then add their names and facts. `kinds` counts its cards by their kind."""
    sizes: Counter[tuple[float, float]] = Counter()
    for leaf in leaves:
        sizes[_tidy(leaf.front.width), _tidy(leaf.front.height)] += leaf.quantity
    entry = {
        "title": title,
        "layout": layout,
        "count": sum(kinds.values()),
        "kinds": {kind: count for kind, count in kinds.items() if kind and count},
        "size": list(sizes.most_common(1)[0][0]),
        "sizes": [list(size) for size, _ in sizes.most_common()],
        "files": [],
        "pages": 0,
        "profile": settings.profile,
        "selection": selection,
        "stock": stock,
        "assembly": assembly,
    }
    if settings.profile in ON_PAPER:
        entry |= {"paper": settings.paper.name.lower(), "low_ink": settings.low_ink}
        entry |= {"marks": settings.paper.marks, "gap": settings.paper.gap, "margin": settings.paper.margin}
    if settings.profile == "home":
        entry |= {"flip": settings.flip, "offset": list(settings.offset)}
    if settings.shop:
        entry["shop"] = settings.shop.title
    return entry


def earlier_contents(folder: OutputFolder, game: str) -> tuple[dict[str, ManifestEntry], dict[str, PrintedCards]]:
    """The pieces of the manifest that is there, whose files all stand to be superseded, and their faces."""
    manifest = json.loads(folder.own(f"{game}/{MANIFEST}") or "{}")
    if manifest.get("format") != 1:
        return {}, {}
    return manifest.get("pieces", {}), manifest.get("faces", {})


def still_there(entries: Mapping[str, ManifestEntry], folder: OutputFolder, game: str) -> dict[str, ManifestEntry]:
    """Entries without the files that have since been deleted; a piece goes with its main file."""
    found = {}
    for name, entry in entries.items():
        files = [file for file in entry["files"] if os.path.isfile(folder.path / game / file)]  # noqa: PTH113
        if files[:1] == entry["files"][:1]:
            found[name] = entry | {"files": files}
    return found


def manifest_json(
    game: str, title: str, entries: Mapping[str, ManifestEntry], files: Sequence[str], faces: Mapping[str, PrintedCards]
) -> bytes:
    """`files` are those of the game as a whole."""
    contents = {"files": list(files), "pieces": entries, "faces": dict(sorted(faces.items()))}
    return sealed_json({"format": 1, "game": game, "title": title, **contents}, "seal")


def _tidy(length: float) -> float:
    return int(length) if length == int(length) else round(length, 3)
