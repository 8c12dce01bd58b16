"""The gallery as the page receives it: JSON, and PNG files drawn from the same PDF code as the printed ones."""

from collections import Counter
from functools import lru_cache

from pipeline.layout.scene import Face
from pipeline.printing.paper import Page
from pipeline.printing.pdf import to_pdf
from pipeline.printing.raster import to_pngs
from pipeline.problems import Language, Problem, has_errors
from pipeline.problems.messages import PROBLEM_COUNTS
from pipeline.web.preview import messages
from pipeline.web.preview.gallery import CardFaces, Gallery, GalleryCard, GalleryPiece

_MOST_PROBLEMS = 200
_LONGEST_LINE = 240
_MOST_CAUSES = 2
LONGEST_SIDE = 4000
_SCREEN_DPI = 96


def state(gallery: Gallery, language: Language) -> dict[str, object]:
    counts = Counter(problem.severity for problem in gallery.problems())
    return {
        "language": language,
        "words": {name: phrase.text(language) for name, phrase in messages.PAGE_WORDS.items()},
        "tally": {
            kind.value: words(n=counts[kind]).text(language) for kind, words in PROBLEM_COUNTS.items() if counts[kind]
        },
        "problems": [_problem(problem, language) for problem in gallery.unplaced[:_MOST_PROBLEMS]],
        "pieces": [_piece(stem, piece, language) for stem, piece in gallery.pieces.items()],
    }


def list_faces(faces: CardFaces | None) -> dict[str, object]:
    if faces is None:
        return {"key": "", "faces": []}
    listed = [{"side": side, "width": face.width, "height": face.height} for side, face in faces.sides]
    return {"key": faces.key, "faces": listed}


def _piece(stem: str, piece: GalleryPiece, language: Language) -> dict[str, object]:
    return {
        "name": stem,
        "game": piece.job.box.about["title"],
        "title": piece.job.piece.title,
        "layout": piece.job.piece.layout,
        "cards": [_card(shown, language) for shown in piece.cards.values()],
    }


def _card(shown: GalleryCard, language: Language) -> dict[str, object]:
    problems = [*(shown.fit_problems or ()), *shown.read_problems]
    causes = [] if has_errors(problems) else shown.doubts[:_MOST_CAUSES]
    outdated = shown.fit_problems is not None and shown.faces is not None and shown.faces.key != shown.key
    return {
        "name": shown.name,
        "id": shown.card.id,
        "key": shown.key,
        "quantity": shown.card.quantity,
        "place": f"{shown.lines.file}:{shown.lines.first}",
        "text": f"{shown.text} {shown.faces.words if shown.faces else ''}",
        "stale": shown.gone or outdated,
        "problems": [_problem(problem, language) for problem in problems[:_MOST_PROBLEMS]],
        "causes": [_problem(problem, language) for problem in causes],
    }


def _problem(problem: Problem, language: Language) -> dict[str, object]:
    return problem.as_json(language) | {"source": problem.position.source_line.strip()[:_LONGEST_LINE]}


@lru_cache(maxsize=512)
def picture(face: Face, width: int) -> bytes:
    """The face as it is once cut, `width` pixels across unless that is too large."""
    scale = min(width / face.width, LONGEST_SIDE / max(face.width, face.height))
    pixels = max(round(face.width * scale), 1), max(round(face.height * scale), 1)
    return _drawn(to_pdf([Page(face)], ""), pixels)


@lru_cache(maxsize=64)
def _drawn(pdf: bytes, pixels: tuple[int, int]) -> bytes:
    """By content: after a template is saved, the faces that it leaves unchanged are not drawn again."""
    (png,) = to_pngs(pdf, [pixels], _SCREEN_DPI)
    return png
