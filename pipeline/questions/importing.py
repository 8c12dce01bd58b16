"""Takes the questions of files in any known format into one deck, or into one for each round."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from pipeline.files import limits
from pipeline.problems import InputError, Position, Problem, UsageError, has_errors
from pipeline.questions import admission, messages
from pipeline.questions.deck import QUESTIONS, Round, round_meant
from pipeline.questions.editing import Addition, Draft, OpenDeck
from pipeline.questions.formats import cleaning
from pipeline.questions.formats.known import is_english_bank
from pipeline.questions.formats.messages import ANSWER_ALONE, TOO_MANY_QUESTIONS
from pipeline.questions.formats.raw import MOST_QUESTIONS, QuestionFile, TextMarkup
from pipeline.questions.formats.read import read_questions
from pipeline.questions.picture_copies import PictureCopies
from pipeline.questions.question import SPARE, Credit, Question
from pipeline.questions.whole_games import USUAL_PLAYERS, GameDealer, WholeGames

_NUMBER = re.compile(r"(?:(?:Q|Question|N°) ?)?(\d{1,4})(?: ?\)\s*+|\.\s++|\s?[:/–—-]\s++)(?=\D)", re.I)
"""What authors type before their questions, which a card would print beside its own number."""


@dataclass(frozen=True)
class ImportOptions:
    """What the author asks of one import."""

    theme: str
    """Replaces the files' themes."""
    credit: Credit
    """For the questions whose file states none."""
    language: str | None
    drop_numbers: bool
    count_from: int | None = None
    """The number by which the files point to a first choice."""
    cash_only: bool = False
    """Questions with no wrong choices come in too."""
    players: int = USUAL_PLAYERS
    """At the games that are dealt for, where there is a deck for each round."""
    names_language: bool = False
    """New decks say `language: en` if all their questions come from an English bank."""


@dataclass(frozen=True)
class Import:
    """What an import makes of each deck, of which nothing is written yet."""

    additions: Mapping[Round, Addition]
    count: int
    """How many questions came in."""
    skipped: Sequence[Problem]
    pictures: Collection[str]
    """The names of those that they need."""
    whole_games: WholeGames | None = None


def import_files(
    paths: Sequence[str | Path],
    options: ImportOptions,
    decks: Sequence[OpenDeck],
    copies: PictureCopies,
    problems: list[Problem],
) -> Import | None:
    """One deck, or one for each round, with the files' questions. None if one of the files cannot be read."""
    files = _read_all(paths, options, problems)
    if has_errors(problems):
        return None
    has_themes = any(deck.round.has_themes for deck in decks)
    questions: list[Question] = []
    credits: list[Credit] = []
    skipped: list[Problem] = []
    for file in files:
        skipped += file.skipped
        found = _with_pictures(file.questions, copies, skipped)
        if not found:
            continue
        credits += file.credits
        found = _without_numbers(found, options.drop_numbers, problems)
        if len(decks) > 1:
            found = _with_rounds(found, problems)
        elif len({question.round for question in found}) > 1:
            problems.append(messages.ROUNDS_IGNORED.at(found[0].position))
        if options.theme:
            found = [replace(question, theme=options.theme) for question in found]
        elif has_themes:
            found = _with_themes(found, problems, any_round=len(decks) == 1)
        if options.credit.short and not all(question.credit for question in found):
            found = [replace(question, credit=question.credit or options.credit.short) for question in found]
            credits.append(options.credit)
        questions += found

    if options.names_language and all(deck.is_new for deck in decks) and is_english_bank(questions):
        decks = [deck.headed(language="en") for deck in decks]
    drafts = {deck.round: Draft(deck, (question.card for question in questions)) for deck in decks}
    present = [question for draft in drafts.values() for question in draft.present]
    new, refused = admission.admit(questions, present, decks[0].trial.letters)
    problems.extend(admission.edited_questions(new, present))
    if has_themes:
        problems.extend(admission.split_themes(new, present))
    whole_games = None
    if len(decks) > 1:
        # Whoever forgot --cash-only will come back with it.
        has_open = any(question.cash_only for question in (*new, *present))
        has_open = has_open or any(skip.code == ANSWER_ALONE.code for skip in skipped)
        whole_games = GameDealer(drafts, options.players, problems).deal(new, choices_are_rare=has_open)
    else:
        drafts[decks[0].round].deal(new, problems)
    additions = {round_: draft.finished(credits, problems) for round_, draft in drafts.items()}
    return Import(additions, len(new), [*skipped, *refused], {question.picture for question in new}, whole_games)


def _with_pictures(questions: Sequence[Question], copies: PictureCopies, skipped: list[Problem]) -> Sequence[Question]:
    """Each picture under the name that it will have beside the deck."""
    kept = []
    for question in questions:
        try:
            kept.append(replace(question, picture=copies.of_question(question)) if question.picture else question)
        except InputError as failure:
            fault = failure.problems[0]
            skipped.append(messages.PICTURE_REFUSED.at(question.position, cause=fault.message, remedy=fault.hint))
    return kept


def _with_rounds(questions: Sequence[Question], problems: list[Problem]) -> list[Question]:
    """Each with the round that its file gives it, by name, by number, or by the size of the card that it is on."""
    written = {question.round for question in questions} - {""}
    meant = {text: round_meant(text) for text in written}
    numbered = {str(number): round_ for number, round_ in enumerate(Round, 1)}
    # A pub quiz has numbered rounds too, but more of them.
    if written <= numbered.keys():
        meant.update(numbered)
    if unknown := [question for question in questions if question.round and not meant[question.round]]:
        problems.append(messages.ROUND_NOT_KNOWN.at(unknown[0].position, found=unknown[0].round, count=len(unknown)))
    sizes = Counter(question.card for question in questions if question.card not in ("", SPARE))
    by_size = {size: round_ for round_, size in QUESTIONS.items()}
    found = []
    for question in questions:
        round_ = meant.get(question.round) or by_size.get(sizes[question.card]) or ""
        found.append(question if round_ == question.round else replace(question, round=str(round_)))
    return found


def option_text(text: str | None, option: str, *, required: bool = False) -> str:
    """What was typed for an option, on one line."""
    line = cleaning.on_one_line(text or "", TextMarkup.PLAIN)
    if cleaning.BROKEN.search(line) or len(line) > limits.TEXT_LENGTH:
        raise UsageError(messages.BAD_TEXT(option=option))
    if required and not line:
        raise UsageError(messages.NEEDS_TEXT(option=option))
    return line


def _read_all(paths: Sequence[str | Path], options: ImportOptions, problems: list[Problem]) -> list[QuestionFile]:
    files = []
    for path in paths:
        try:
            files.append(read_questions(Path(path), problems, options.language, options.count_from, options.cash_only))
        except InputError as failure:
            problems += failure.problems
        if sum(len(file.questions) for file in files) > MOST_QUESTIONS:
            raise InputError(TOO_MANY_QUESTIONS.at(Position(str(path)), limit=MOST_QUESTIONS))
    return files


def _without_numbers(questions: Sequence[Question], drop_numbers: bool, problems: list[Problem]) -> Sequence[Question]:
    """A text is never changed unasked: without `drop_numbers`, the numbers stay, with a warning."""
    if drop_numbers:
        return [_without_number(question) for question in questions]
    if numbered := _numbered(questions):
        problems.append(messages.NUMBERED.at(numbered[0].position, count=len(numbered)))
    return questions


def _without_number(question: Question) -> Question:
    number = _NUMBER.match(question.text)
    return replace(question, text=question.text[number.end() :]) if number else question


def _numbered(questions: Sequence[Question]) -> list[Question]:
    """Those that start with their number, if most do and the numbers mostly follow one another."""
    found, numbers = [], []
    for question in questions:
        if number := _NUMBER.match(question.text):
            found.append(question)
            numbers.append(int(number[1]))
    steps = sum(0 < after - before <= 3 for before, after in pairwise(numbers))
    if 2 * len(found) <= len(questions) or 2 * steps < len(found):
        return []
    return [question for question in found if not question.is_verbatim]


def _with_themes(questions: Sequence[Question], problems: list[Problem], *, any_round: bool) -> Sequence[Question]:
    """Where a card needs a theme and nothing gives one, the file's name stands in."""

    def lacks_theme(question: Question) -> bool:
        return not question.theme and question.card != SPARE and (any_round or question.round != Round.QUALIFS)

    lacking = [question for question in questions if lacks_theme(question)]
    if not lacking:
        return questions
    here = lacking[0].position
    name = cleaning.BROKEN.sub("", Path(here.file).stem.replace("_", " "))
    name = cleaning.on_one_line(name, TextMarkup.PLAIN) or "Quiz"
    theme = name[0].upper() + name[1:]
    problems.append(messages.THEME_FROM_NAME.at(here, theme=theme, count=len(lacking)))
    return [replace(question, theme=theme) if lacks_theme(question) else question for question in questions]
