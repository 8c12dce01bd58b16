"""What is put to a person, as plain data that a terminal or a web page can show, and what they reply."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pipeline.problems import Localised

if TYPE_CHECKING:
    from PIL.Image import Image


class CropReply(NamedTuple):
    """What a field says, or a person's verdict on it, or else why it is `unread`."""

    text: str = ""
    right: bool | None = None
    unread: str = ""


@dataclass(frozen=True)
class CropQuestion:
    """A field for a person to read. With `choices` it is a row of boxes; if `judged`, a verdict will do."""

    about: Localised
    label: Localised
    """What tells it from the other crops of its prompt."""
    row: Localised
    """A heading that it shares with its neighbours, such as a ledger's line."""
    why: Localised
    crop: "Image"
    file: Path | None
    choices: Sequence[str]
    expected: str
    proposal: CropReply | None
    """What it seems to say, or None if nothing has read it."""
    suggestion: str
    """A free reading, which may be far off."""
    judged: bool
    accepts: Callable[[str], bool]
    wanted: Localised
    """What `accepts` takes."""

    @property
    def as_expected(self) -> CropReply | None:
        return CropReply(self.expected, right=True if self.judged else None) if self.expected else None

    @property
    def if_accepted(self) -> CropReply | None:
        """What a person says of it by accepting the prompt. With None, they have to read it."""
        return self.proposal or self.as_expected

    def flipped(self, reply: CropReply | None) -> CropReply:
        """The other verdict."""
        return CropReply(right=False) if reply and reply.right else CropReply(self.expected, right=True)


class CropBatch(NamedTuple):
    """One or more crops that a person settles at once."""

    title: Localised
    questions: Sequence[CropQuestion]


Replies = Sequence[CropReply | None]
"""One for each question of a prompt. None leaves that point open."""

Person = Callable[[CropBatch], Replies | None]
"""Gives None to leave the whole prompt open, and raises `GoBack` to have the last one again."""


class GoBack(Exception):
    """Raised by a person who wants the last prompt again."""
