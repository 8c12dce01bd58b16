"""Shows a person some pieces of paper sheets, and takes one key or what they type."""

import contextlib
import string
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from prompt_toolkit import PromptSession
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from pipeline.cli import messages, terminal
from pipeline.cli.crops import drawn, side_by_side
from pipeline.cli.problems import show_problems
from pipeline.problems import Localised, Problem, Severity
from pipeline.referee.result import Tone
from pipeline.referee.scan.filled import TICKED
from pipeline.referee.scan.prompts import CropBatch, CropQuestion, CropReply, GoBack, Replies

_OPEN, _NOTHING, _RIGHT, _WRONG, _BACK, _ONE_BY_ONE = "?", ".", "=", "!", "<", "*"
_BETWEEN = ";"
"""Separates several readings on one line, since a reading may hold a comma."""
_REFLEX = 0.7
"""Seconds within which an Enter is a habit, since nobody reads a crop so fast."""
_LINES_AMONG_OTHERS = 8
_MEANINGS = {_WRONG: messages.WRONG, _NOTHING: messages.NOTHING, _OPEN: messages.LEAVE_OPEN, _BACK: messages.GO_BACK}

_Said = dict[int, CropReply | None]
"""What the person has said so far of a prompt's crops, by their numbers."""


class ScanPrompt:
    """Ctrl-C or Ctrl-D ends the questions, and keeps the answers already given."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._stopped = self._took_a_key = False
        self._errors: list[Problem] = []

    def warn(self, problems: Sequence[Problem]) -> None:
        """Errors come with the first question, so that nobody answers them all and then has to take a photo again."""
        self._errors = [problem for problem in problems if problem.severity is Severity.ERROR]

    def __call__(self, prompt: CropBatch) -> Replies | None:
        if self._stopped:
            return None
        if self._errors:
            show_problems(self._errors)
            terminal.tell(messages.RETAKE_FIRST, "doubt")
            self._errors = []
        questions = dict(enumerate(prompt.questions, 1))
        said: _Said = {}
        try:
            if len(questions) == 1:
                return [self._alone(questions[1])]
            _show_together(prompt.title, questions)
            self._read_the_unread(questions, said)
            if len(said) < len(questions):
                self._confirm(questions, said)
        except (KeyboardInterrupt, EOFError):
            self._stopped = True
            terminal.tell(messages.REST_LEFT_OPEN, "doubt")
        return [said.get(number) for number in questions]

    def _alone(self, question: CropQuestion) -> CropReply | None:
        _show_alone(question)
        return self._replies([question])[0]

    def _read_the_unread(self, questions: Mapping[int, CropQuestion], said: _Said) -> None:
        """The crops for which there is nothing to accept. Going back takes back what was last typed."""
        unread = [number for number, question in questions.items() if not question.if_accepted]
        while left := unread[len(said) :]:
            _offer(_offers(questions[left[0]], left))
            try:
                replies = self._replies([questions[number] for number in left], lead=str(left[0]))
            except GoBack:
                if not said:
                    raise
                said.popitem()
            else:
                said.update(zip(left, replies, strict=False))

    def _confirm(self, questions: Mapping[int, CropQuestion], said: _Said) -> None:
        numbers = {str(number): number for number in questions}
        # Past nine crops, a digit may be the start of a number.
        keys = [_OPEN, _BACK, _ONE_BY_ONE, *(numbers if len(numbers) < 10 else ())]
        if any(question.judged for question in questions.values()):
            keys.append(_WRONG)
        while True:
            rest = {number: question for number, question in questions.items() if number not in said}
            _show_standing(questions, said)
            _offer(_offers_together(questions, rest))
            typed = self._line(keys)
            if typed == _BACK:
                raise GoBack
            if typed in numbers:
                self._change(numbers[typed], questions[numbers[typed]], said)
                continue
            if typed == _ONE_BY_ONE:
                for number, question in questions.items():
                    said[number] = self._alone(question)
            elif typed == _OPEN:
                said.update(dict.fromkeys(rest))
            elif typed == _WRONG:
                for number, question in rest.items():
                    said[number] = CropReply(right=False) if question.judged else question.if_accepted
            elif not typed:
                said.update({number: question.if_accepted for number, question in rest.items()})
            elif (readings := _readings(typed, list(questions.values()))) and len(readings) == len(questions):
                said.update(zip(questions, readings, strict=True))
            else:
                terminal.tell(messages.REPLY_REFUSED(text=typed, wanted=messages.A_KEY), "bad")
                continue
            return

    def _change(self, number: int, question: CropQuestion, said: _Said) -> None:
        """Flips a verdict, or takes another reading."""
        if question.judged and question.expected:
            said[number] = question.flipped(said.get(number, question.if_accepted))
        else:
            with contextlib.suppress(GoBack):
                said[number] = self._alone(question)
        # The Enter that follows is meant.
        self._took_a_key = False

    def _replies(self, questions: Sequence[CropQuestion], lead: str = "") -> Replies:
        """To the first of these crops, and to the next ones if they are on the same line."""
        first = questions[0]
        keys = _keys(first)
        while True:
            typed = self._line(keys, first.suggestion, lead)
            if typed == _BACK:
                raise GoBack
            if self._took_a_key:
                return [keys[typed.lower()]]
            if not typed:
                if first.if_accepted:
                    return [first.if_accepted]
            elif readings := _readings(typed, questions):
                return readings
            else:
                terminal.tell(messages.REPLY_REFUSED(text=typed, wanted=first.wanted or messages.A_KEY), "bad")

    def _line(self, keys: Collection[str], suggestion: str = "", lead: str = "") -> str:
        # A key needs no Enter. One typed after it out of habit must not pass the next answer as right.
        reflex_until = self._clock() + _REFLEX if self._took_a_key else None
        while True:
            typed = _typed(keys, suggestion, lead)
            if typed or reflex_until is None or self._clock() >= reflex_until:
                self._took_a_key = typed.lower() in keys
                return typed


def _readings(typed: str, questions: Sequence[CropQuestion]) -> list[CropReply] | None:
    """What a line says of the first of these crops; None if any of it cannot go there."""
    texts = [typed]
    if len(questions) > 1:
        texts = [text.strip() for text in typed.removesuffix(_BETWEEN).split(_BETWEEN)]
    if len(texts) > len(questions):
        return None
    for text, question in zip(texts, questions, strict=False):
        fits = text in question.choices if question.choices else question.accepts(text)
        if not text or not (fits or text == _NOTHING):
            return None
    return [CropReply("" if text == _NOTHING else text) for text in texts]


def _keys(question: CropQuestion) -> dict[str, CropReply | None]:
    """Each box goes by its initial or, where initials are alike, by a letter from left to right."""
    initials = [choice[:1].lower() for choice in question.choices]
    names = initials if len(set(initials)) == len(initials) else string.ascii_lowercase
    keys: dict[str, CropReply | None] = {
        key: CropReply(choice) for key, choice in zip(names, question.choices, strict=False)
    }
    if question.judged and question.expected:
        keys[_RIGHT] = question.as_expected
    if question.judged:
        keys[_WRONG] = CropReply(right=False)
    return {**keys, _NOTHING: CropReply(), _OPEN: None, _BACK: None}


def _show_alone(question: CropQuestion) -> None:
    terminal.tell()
    terminal.tell(messages.DOUBT(about=question.about, why=question.why), "strong")
    for line in drawn(question.crop, terminal.columns() - 1).lines:
        print(line.rstrip())
    if question.file:
        terminal.tell(question.file, "quiet")
    if question.expected:
        terminal.tell(messages.EXPECTED(text=question.expected), "note")
    _offer(_offers(question))


def _show_together(title: Localised, questions: Mapping[int, CropQuestion]) -> None:
    terminal.tell()
    terminal.tell(title, "strong")
    columns = terminal.columns() - 1
    for row, numbers in groupby(questions, key=lambda number: terminal.safe(questions[number].row)):
        if row:
            terminal.tell(row, "note")
        pictures = []
        for number in numbers:
            question = questions[number]
            caption = terminal.safe(messages.KEY_OFFER(key=number, meaning=question.label))
            if question.expected and not _all_expect_the_same(questions):
                caption += f" · {terminal.safe(messages.EXPECTED(text=question.expected))}"
            pictures.append(drawn(question.crop, columns, _LINES_AMONG_OTHERS).under(caption))
        for line in side_by_side(pictures, columns):
            print(line)
    if file := questions[1].file:
        terminal.tell(file.parent, "quiet")
    if questions[1].expected and _all_expect_the_same(questions):
        terminal.tell(messages.EXPECTED(text=questions[1].expected), "note")


def _all_expect_the_same(questions: Mapping[int, CropQuestion]) -> bool:
    return len({question.expected for question in questions.values()}) == 1


def _show_standing(questions: Mapping[int, CropQuestion], said: _Said) -> None:
    """What Enter would say of each crop: a line for each, or for each row of them."""
    for row, numbers in groupby(questions, key=lambda number: terminal.safe(questions[number].row)):
        lines = []
        for number in numbers:
            question = questions[number]
            reply = said.get(number, question.if_accepted)
            words = _in_words(reply)
            if number not in said and not question.proposal:
                words, reply = messages.UNCHECKED(reading=words), None
            line = messages.KEY_OFFER(key=number, meaning=messages.DOUBT(about=question.label, why=words))
            lines.append(line)
            if not row:
                terminal.tell(line, _tone(reply))
        if row:
            _offer([row, *lines])


def _tone(reply: CropReply | None) -> Tone:
    if reply is None:
        return "doubt"
    if reply.right is None:
        return "plain"
    return "good" if reply.right else "bad"


def _in_words(reply: CropReply | None) -> Localised:
    if reply is None:
        return messages.LEAVE_OPEN
    if reply.right is not None:
        return messages.RIGHT if reply.right else messages.WRONG
    if reply.text == TICKED:
        return messages.TICKED
    return reply.text or messages.NOTHING


def _offers(question: CropQuestion, numbers: Sequence[int] = ()) -> Iterator[Localised]:
    """Each way to reply about one crop. `numbers` are those of all that are still to be read."""
    if question.proposal:
        yield messages.ENTER_FOR(meaning=_in_words(question.proposal))
    elif question.expected:
        yield messages.ENTER_IF_EXPECTED
    if question.suggestion:
        yield messages.TAB_FOR_SUGGESTION(text=question.suggestion)
    for key, reply in _keys(question).items():
        yield messages.KEY_OFFER(key=key, meaning=_MEANINGS.get(key) or _in_words(reply))
    if not question.choices:
        yield messages.OR_TYPE_SEVERAL(numbers=numbers) if len(numbers) > 1 else messages.OR_TYPE


def _offers_together(questions: Mapping[int, CropQuestion], rest: Mapping[int, CropQuestion]) -> Iterator[Localised]:
    judged = any(question.judged for question in questions.values())
    yield messages.ENTER_FOR(meaning=messages.ACCEPT_ALL)
    change = messages.FLIP_ONE if judged else messages.CORRECT_ONE
    keys = f"1-{len(questions)}" if len(questions) < 10 else messages.NUMBER_AND_ENTER
    yield messages.KEY_OFFER(key=keys, meaning=change)
    if judged and rest:
        yield messages.KEY_OFFER(key=_WRONG, meaning=messages.REST_WRONG if rest != questions else messages.ALL_WRONG)
    yield messages.KEY_OFFER(key=_ONE_BY_ONE, meaning=messages.ONE_BY_ONE)
    for key in (_OPEN, _BACK):
        yield messages.KEY_OFFER(key=key, meaning=_MEANINGS[key])
    # A figure would be taken for a crop's number.
    if not any(question.judged or question.choices or question.wanted for question in questions.values()):
        yield messages.OR_TYPE_SEVERAL(numbers=list(questions))


def _offer(offers: Iterable[Localised]) -> None:
    """On as few lines as hold them."""
    line = ""
    for offer in map(terminal.safe, offers):
        if line and terminal.cells(f"{line}  {offer}") > terminal.columns():
            terminal.tell(line)
            line = ""
        line += f"  {offer}" if line else offer
    terminal.tell(line)


def _typed(keys: Collection[str], suggestion: str = "", lead: str = "") -> str:
    """A line, or one of the keys: as the first thing typed, it needs no Enter."""
    bindings = KeyBindings()

    def pressed(event: KeyPressEvent) -> None:
        at_once = not event.current_buffer.text
        event.current_buffer.insert_text(event.data)
        if at_once:
            event.current_buffer.validate_and_handle()

    def suggest(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text(terminal.safe(suggestion))

    for key in {*keys, *map(str.upper, keys)}:
        bindings.add(key)(pressed)
    bindings.add("tab")(suggest)
    session: PromptSession[str] = PromptSession(key_bindings=bindings)
    return session.prompt(f"{lead}> ").strip()
