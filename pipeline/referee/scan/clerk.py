"""What a game's `scan.py` works with: the sheets, and someone to ask about what could not be read."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from pipeline.layout.form import NAME_FIELD
from pipeline.problems import LANGUAGES, Language, Localised, Problem, in_language
from pipeline.referee.players import same_name
from pipeline.referee.result import Result, Tone
from pipeline.referee.scan import messages
from pipeline.referee.scan.filled import TICKED, Doubt, Filled
from pipeline.referee.scan.prompts import CropBatch, CropQuestion, CropReply, Person, Replies

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class FieldToRead:
    """A field to take down. A person sees it if it is in doubt, blank though `needed`, not accepted, or suspect."""

    sheet: Filled
    name: str
    about: Localised
    label: Localised = ""
    """Shorter than `about`, for when it stands among others."""
    row: Localised = ""
    expected: str = ""
    variants: Sequence[str] = ()
    """Other ways to write what is expected."""
    others: Sequence[str] = ()
    """What else it is likely to say: the wrong choices if it is `judged`, and otherwise other good readings."""
    proposal: CropReply | None = None
    """The game's own, in place of the recogniser's."""
    judged: bool = False
    needed: bool = False
    accepts: Callable[[str], bool] = lambda _: True
    wanted: Localised = ""
    why: Localised | None = None
    """Why it is suspect, though it was read."""

    @property
    def doubt(self) -> Localised | None:
        reading = self.sheet[self.name]
        if reading.doubt:
            return reading.doubt.value
        if reading.value and not self.accepts(reading.value):
            return messages.NOT_UNDERSTOOD(text=reading.value)
        if self.needed and not reading.value:
            return messages.LEFT_BLANK
        return self.why


class CropStore(Protocol):
    """Somewhere to keep the pictures of what was not read."""

    def save(self, name: str, crop: "Image") -> Path: ...


class Writing(Protocol):
    """A line of handwriting, as a recogniser sees it."""

    @property
    def text(self) -> str:
        """A free reading, or nothing if it is too unsure."""

    def likeliest(self, texts: Sequence[str]) -> str | None:
        """The one of these that it says, or None if it seems to say something else."""


Recogniser = Callable[["Image"], Writing]


class Annotation(NamedTuple):
    """Words for a sheet's annotated copy: by a field or, with none, at its head."""

    sheet: Filled
    field: str
    words: Localised
    tone: Tone = "plain"


class Transcript(NamedTuple):
    """The data of a sheet file, and what to note on the paper once that is scored."""

    data: dict[str, Any]
    notes: Callable[[Result], Iterable[Annotation]]
    supersedes: Collection[str] = ()
    """The keys for which the file that it is added to had only a stand-in."""


class EarlierGame(NamedTuple):
    """The last game of the evening: its sheet file's name and data, and how it ended."""

    file: str
    sheet: Mapping[str, Any]
    result: Result


@dataclass
class Clerk:
    """Takes down the sheets of one game. `given` holds the command's options, each with its values."""

    sheets: Sequence[Filled]
    problems: list[Problem]
    language: Language = "en"
    given: Mapping[str, Sequence[str]] = field(default_factory=dict)
    person: Person | None = None
    crops: CropStore | None = None
    recogniser: Recogniser | None = None
    begun: Mapping[str, Any] = field(default_factory=dict)
    """The data of the sheet file that these sheets are added to."""
    earlier: Callable[[], EarlierGame | None] = lambda: None
    answers: dict[tuple[Filled, str], CropReply] = field(default_factory=dict)
    players: dict[Filled, str] = field(default_factory=dict)
    open_points: list[str] = field(default_factory=list)
    """What is open about the game as a whole."""
    replies: list[Replies] = field(default_factory=list)
    """What the person has said to each prompt so far. Those that a clerk starts with are not asked for again."""
    writings: dict[tuple[Filled, str], Writing] = field(default_factory=dict)
    _asked: int = field(default=0, init=False)
    _shown: set[tuple[Filled, str]] = field(default_factory=set, init=False)

    def confirm(self, title: Localised, asks: Iterable[FieldToRead]) -> list[CropReply]:
        """Takes down some fields, and puts all those in doubt to a person in one prompt.

        No field is asked about twice, so a game may confirm its handwriting first and then `read` box by box.
        """
        asks = list(asks)
        doubtful = []
        for ask in asks:
            if (ask.sheet, ask.name) in self._shown:
                continue
            if ask.doubt:
                doubtful.append(ask)
            else:
                self.answers[ask.sheet, ask.name] = CropReply(ask.sheet[ask.name].value)
        if doubtful:
            self._put_to_person(title, doubtful)
        return [self.answers[ask.sheet, ask.name] for ask in asks]

    def read(self, sheet: Filled, name: str, about: Localised, **how: Any) -> CropReply:
        """One field, by itself. `how` is the rest of an `FieldToRead`."""
        return self.confirm(about, [FieldToRead(sheet, name, about, **how)])[0]

    def read_text(self, sheet: Filled, name: str, about: Localised, unread: list[str], **how: Any) -> str | None:
        """A field's text, read as `read` does. If that fails, None, and the reason is added to `unread`."""
        return self.text_of(FieldToRead(sheet, name, about, **how), unread)

    def text_of(self, ask: FieldToRead, unread: list[str]) -> str | None:
        (answer,) = self.confirm(ask.about, [ask])
        if answer.unread:
            unread.append(self.say(messages.ABOUT(about=ask.about, why=answer.unread)))
            return None
        return answer.text

    def writing(self, sheet: Filled, name: str) -> Writing | None:
        """None unless the field is handwritten and there is a recogniser."""
        if not self.recogniser or sheet[name].doubt is not Doubt.HANDWRITTEN:
            return None
        if (sheet, name) not in self.writings:
            inside = sheet.boxes(name)[0].rect.grown(-0.6)
            self.writings[sheet, name] = self.recogniser(sheet.picture().crop(sheet.pixels(inside)))
        return self.writings[sheet, name]

    def confirm_names(self, sheets: Iterable[Filled], likely: Sequence[str] = ()) -> None:
        """All in one prompt, ahead of `read_name`."""
        asks = []
        for sheet in sheets:
            number = self.number(sheet)
            about, label = messages.NAME_OF(number=number), messages.UNNAMED(number=number)
            asks.append(FieldToRead(sheet, NAME_FIELD, about, label, others=likely, needed=True))
        self.confirm(messages.NAMES, asks)

    def read_name(self, sheet: Filled) -> str:
        """Whose sheet it is. One with no name that can be read goes by its number."""
        number = self.number(sheet)
        name = self.read_text(sheet, NAME_FIELD, messages.NAME_OF(number=number), self.open_points, needed=True)
        self.players[sheet] = name or self.say(messages.UNNAMED(number=number))
        return self.players[sheet]

    def distinct_name(self, sheet: Filled, taken: Iterable[str]) -> str:
        """The sheet's name; or, if another of its kind bears it, one that keeps it apart until a person decides."""
        name = self.players[sheet]
        if any(same_name(name, other) for other in taken):
            self.players[sheet] = f"{name} ({self.number(sheet)})"
            self.open_points.append(self.say(messages.NAME_TWICE(name=name, other=self.players[sheet])))
        return self.players[sheet]

    def warn(self, problem: Problem) -> None:
        """Once, though going back a question takes the sheets down again."""
        if problem not in self.problems:
            self.problems.append(problem)

    def number(self, sheet: Filled) -> int:
        return self.sheets.index(sheet) + 1

    def say(self, words: Localised) -> str:
        return in_language(words, self.language)

    def _put_to_person(self, title: Localised, asks: Sequence[FieldToRead]) -> None:
        questions = [self._question(ask) for ask in asks] if self.crops or self.person else []
        if self.person and self._asked == len(self.replies):
            self.replies.append(self.person(CropBatch(title, questions)) or ())
        replies = self.replies[self._asked] if self._asked < len(self.replies) else ()
        self._asked += 1
        for ask, question, reply in zip_longest(asks, questions, replies):
            self._shown.add((ask.sheet, ask.name))
            self.answers[ask.sheet, ask.name] = reply or self._left_open(ask, question)

    def _question(self, ask: FieldToRead) -> CropQuestion:
        sheet, name = ask.sheet, ask.name
        crop = sheet.crop(name)
        writing = self.writing(sheet, name)
        return CropQuestion(
            about=ask.about,
            label=ask.label or ask.about,
            row=ask.row,
            why=ask.doubt or "",
            crop=crop,
            file=self.crops.save(f"{self.number(sheet)}-{name}", crop) if self.crops else None,
            choices=[box.value if box.kind == "radio" else TICKED for box in sheet.boxes(name) if box.kind != "text"],
            expected=ask.expected,
            proposal=ask.proposal or (_proposal(ask, writing) if writing else None),
            suggestion=writing.text if writing else "",
            judged=ask.judged,
            accepts=ask.accepts,
            wanted=ask.wanted,
        )

    def _left_open(self, ask: FieldToRead, question: CropQuestion | None) -> CropReply:
        guess = messages.GUESS(text=question.suggestion) if question and question.suggestion else ""
        place = f" ({question.file.parent.name}/{question.file.name})" if question and question.file else ""
        return CropReply(unread=self.say(messages.WHY(why=ask.doubt, guess=guess, crop=place)))


def is_unnamed(player: str) -> bool:
    """Whether this is only the number of a sheet whose name was not read."""
    number = player.rpartition(" ")[2]
    return player in (in_language(messages.UNNAMED(number=number), language) for language in LANGUAGES)


def _proposal(ask: FieldToRead, writing: Writing) -> CropReply | None:
    """A recogniser is far better at choosing among a few texts than at reading, so it reads only when none fits."""
    as_expected = [ask.expected, *ask.variants] if ask.expected else []
    likeliest = writing.likeliest([*as_expected, *ask.others])
    if ask.judged:
        if not ask.expected:
            return None
        return CropReply(ask.expected, right=True) if likeliest in as_expected else CropReply(right=False)
    if likeliest:
        return CropReply(ask.expected if likeliest in as_expected else likeliest)
    return CropReply(writing.text) if writing.text and ask.accepts(writing.text) else None
