"""Looking into faces that are laid out but not printed."""

from itertools import groupby

from pipeline.layout.scene import PlacedText, walk

FACE = '<face width="60" height="40">\n{}\n</face>'
LEAF = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M1 9L9 1L9 9Z"/></svg>'


def texts(faces):
    return [item for face in faces for item, _ in walk(face.items) if isinstance(item, PlacedText)]


def lines(faces):
    """Each line's runs, from left to right."""
    return [sorted(runs, key=lambda run: run.x) for _, runs in groupby(texts(faces), lambda run: run.y)]


def wording(faces):
    return ["".join(run.text for run in line) for line in lines(faces)]
