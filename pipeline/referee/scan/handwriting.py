"""Proposes what some handwriting says, with the extra `handwriting`. It can be wrong, so it settles nothing."""

import os
import re
import string
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Any

from PIL import Image, ImageOps

from pipeline.files.spelling import keyword
from pipeline.referee.scan.clerk import Recogniser

_HEIGHT, _WIDEST = 48, 1600
_FRENCH = re.compile(r"[A-Za-z0-9À-ÖØ-öø-ÿŒœ '’.,()-]")
_LEAST_CONFIDENCE = 0.6
_LEAST_MISFIT, _MISFIT_A_LETTER, _MOST_MISFIT = 1.0, 1.1, 16.0
"""Set on the tuning half of `tools.measures.handwriting`."""
_ROMAN = [
    tens + units for tens in ("", "X", "XX") for units in ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
][1:]
_PLAIN = string.ascii_lowercase + string.digits


def recogniser() -> Recogniser | None:
    """None unless the extra is installed."""
    return WrittenLine if _model_file() else None


class WrittenLine:
    """One line of writing. The model gives the chances of each letter, or of a gap, for each slice of it."""

    def __init__(self, crop: Image.Image) -> None:
        self._chances = _chances(crop)

    @cached_property
    def text(self) -> str:
        """A free reading, or nothing if the model is too unsure to be of help."""
        best = self._chances.argmax(axis=1)
        spelling = list(_model()[1].values())
        # A letter may span several slices.
        text = " ".join("".join(spelling[index] for index, _ in groupby(best)).split())
        return text if text and self._chances.max(axis=1)[best > 0].mean() >= _LEAST_CONFIDENCE else ""

    def likeliest(self, texts: Sequence[str]) -> str | None:
        """The one of these that it says, or None if it seems to say something else."""
        misfits = {text: self.misfit(text) for text in texts if _plain(text)}
        best = min(misfits, key=misfits.__getitem__, default=None)
        if best is None or misfits[best] > _allowed_misfit(best):
            return None
        # A hand may blur a letter, but another figure is another answer.
        if any(self.misfit(other) < misfits[best] for other in _with_another_number(best)):
            return None
        return best

    def misfit(self, text: str) -> float:
        """How much less likely this text is than the likeliest reading, as a logarithm."""
        import numpy as np

        chances = self._plain_chances
        # The forward sum of CTC: a path runs through the letters in order, with or without a gap between two.
        states = np.zeros(2 * len(_plain(text)) + 1, int)
        states[1::2] = [_PLAIN.index(letter) + 1 for letter in _plain(text)]
        may_skip = states[2:] != states[:-2]
        paths = np.full(len(states), -np.inf)
        paths[:2] = chances[0, states[:2]]
        for slice_ in chances[1:]:
            before = paths.copy()
            paths[1:] = np.logaddexp(paths[1:], before[:-1])
            paths[2:] = np.logaddexp(paths[2:], np.where(may_skip, before[:-2], -np.inf))
            paths += slice_[states]
        return float(chances.max(axis=1).sum() - np.logaddexp(*paths[-2:]))

    @cached_property
    def _plain_chances(self) -> Any:
        """As logarithms, with case and accents left out. Spaces and punctuation count as gaps."""
        import numpy as np

        chances = np.full((len(self._chances), len(_PLAIN) + 1), 1e-9)
        for column, letter in enumerate(_model()[1].values()):
            plain = _plain(letter)
            chances[:, _PLAIN.index(plain[-1]) + 1 if plain else 0] += self._chances[:, column]
        return np.log(chances)


def _plain(text: str) -> str:
    return "".join(letter for letter in keyword(text) if letter in _PLAIN)


def _allowed_misfit(text: str) -> float:
    letters = sum(letter.isalpha() for letter in _plain(text))
    return min(_LEAST_MISFIT + _MISFIT_A_LETTER * letters, _MOST_MISFIT)


def _with_another_number(text: str) -> Iterator[str]:
    """The text with one digit changed, lost or added, or with another Roman numeral."""
    for found in re.finditer(r"\d", text):
        before, digit, after = text[: found.start()], found[0], text[found.end() :]
        others = ["", *string.digits.replace(digit, "")]
        if not after[:1].isdecimal():
            others += [digit + more for more in string.digits]
        yield from (before + other + after for other in others if _plain(before + other + after))
    for found in re.finditer(r"\b[IVX]+(?=(?:er|e)?\b)", text):
        yield from (text[: found.start()] + other + text[found.end() :] for other in _ROMAN if other != found[0])


def _chances(crop: Image.Image) -> Any:
    import numpy as np

    line = _cut_to_ink(ImageOps.autocontrast(crop.convert("L")))
    width = round(line.width * _HEIGHT / line.height)
    line = line.resize((min(max(width, 16), _WIDEST), _HEIGHT))
    pixels = np.zeros((1, 3, _HEIGHT, max(line.width, 320)), np.float32)
    pixels[..., : line.width] = np.asarray(line, np.float32) / 127.5 - 1
    session, letters = _model()
    return session.run(None, {session.get_inputs()[0].name: pixels})[0][0][:, list(letters)]


def _cut_to_ink(crop: Image.Image) -> Image.Image:
    line = crop.crop(crop.point(lambda level: level < 150).getbbox())
    return ImageOps.expand(line, max(line.height // 8, 2), fill=255)


@cache
def _model_file() -> Path | None:
    """The model that RapidOCR ships. It is run directly, since RapidOCR itself may fetch models from the network."""
    spec = find_spec("rapidocr")
    if not (spec and spec.origin and find_spec("onnxruntime")):
        return None
    return max(Path(spec.origin).parent.glob("models/*_rec_*.onnx"), default=None)


@cache
def _model() -> tuple[Any, dict[int, str]]:
    """The session, and those of its outputs that French uses, the gap first."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(str(_model_file()), options, providers=["CPUExecutionProvider"])
    alphabet = [*session.get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
    french = {index: letter for index, letter in enumerate(alphabet, 1) if _FRENCH.fullmatch(letter)}
    return session, {0: "", **french}
