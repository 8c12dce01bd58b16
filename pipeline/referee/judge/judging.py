"""The verdict on a written answer: as it stands, then in plainer words, then by a lenient ear."""

from collections.abc import Sequence

from pipeline.referee.judge import idioms, messages
from pipeline.referee.judge.cautions import caution
from pipeline.referee.judge.comparing import Grade, quantity
from pipeline.referee.judge.english import hesitates, is_english, plain_english
from pipeline.referee.judge.first_look import (
    CONTRADICTIONS,
    LONGEST_ANSWER,
    AnswerKey,
    Judgement,
    Verdict,
    first_look,
    has_misspelt_choices,
)
from pipeline.referee.judge.parsing import Clues, parse, spellings
from pipeline.referee.judge.patterns import pattern
from pipeline.referee.judge.resemblance import has_another_first_name, is_another_word, resemblance, surely_resembles
from pipeline.referee.judge.rewording import plainer_card, rewordings, without_hedges
from pipeline.referee.judge.spelling import singular

# No other reading of the answer can change these.
_SETTLED = (messages.BLANK, messages.TOO_LONG, messages.SPELLING_COUNTS)


def judge(
    written: str,
    answer: str,
    *,
    wrong: Sequence[str] = (),
    accept: Sequence[str] = (),
    question: str = "",
    language: str = "",
) -> Judgement:
    """Whether `written` is the card's answer. `accept` lists other right answers, and `wrong` the wrong choices."""
    if is_english(language) and len(written) <= LONGEST_ANSWER:
        return _judge_in_english(written, (answer, *accept), wrong, question)
    return _judge(written, AnswerKey((answer, *accept), Clues(question, wrong)))


def _judge_in_english(written: str, right: tuple[str, ...], wrong: Sequence[str], question: str) -> Judgement:
    """With numbers in digits and no articles, unless those are what the card is about."""
    card = AnswerKey(right, Clues(question, wrong))
    plain_right, plain_wrong = tuple(map(plain_english, right)), tuple(map(plain_english, wrong))
    is_on_the_card = spellings(written).lower in [spellings(text).lower for text in (*right, *wrong)]
    is_blurred = not set(map(str.lower, plain_right)).isdisjoint(map(str.lower, plain_wrong))
    if is_on_the_card or is_blurred or card.clues.is_about_spelling:
        return _judge(written, card)
    plain = plain_english(written)
    found = _judge(plain, AnswerKey(plain_right, Clues(question, plain_wrong)))
    if found.verdict is Verdict.WRONG and not any(map(str.isdecimal, plain)):
        # A misspelt number is like its word, and not like its digits.
        found = _judge(written, card)
    if found.verdict is Verdict.RIGHT and hesitates(written, right):
        return Judgement(Verdict.DOUBT, messages.ASKS_OR_DENIES())
    return found


def _judge(written: str, card: AnswerKey) -> Judgement:
    first = first_look(written, card)
    if first.verdict is Verdict.RIGHT:
        return _with_caution(written, first, card)
    if first.reason.phrase in _SETTLED or first.reason.phrase is messages.WRONG_CHOICE:
        return first
    card = plainer_card(card)
    asked = pattern(f"(?i){idioms.NEGATIVE_QUESTION}").fullmatch(spellings(written).typed)
    if asked and _second_look(asked[1], first, card).verdict is not Verdict.WRONG:
        return Judgement(Verdict.DOUBT, messages.ASKS_OR_DENIES())
    return _second_look(written, first, card)


def is_right(
    written: str, answer: str, *, wrong: Sequence[str] = (), accept: Sequence[str] = (), question: str = ""
) -> bool:
    """Whether `judge` says right, without the time that it takes to tell a doubt from a wrong answer.

    It never takes what `judge` would not, but may miss an answer whose letters are far from those of the card.
    """
    card = AnswerKey((answer, *accept), Clues(question, wrong))
    first = first_look(written, card, quick=True)
    if first.verdict is Verdict.RIGHT:
        return caution(written, first, card) is None
    if not _has_another_chance(written, card):
        return False
    return judge(written, answer, wrong=wrong, accept=accept, question=question).verdict is Verdict.RIGHT


def _has_another_chance(written: str, card: AnswerKey) -> bool:
    """Whether what is not right at first look is so in plainer words, or to a lenient ear."""
    plainer = plainer_card(card)
    for text in dict.fromkeys(rewordings(written, plainer)):
        is_new = text != written or plainer.right != card.right
        if is_new and first_look(text, plainer, quick=True).verdict is Verdict.RIGHT:
            return True
        if any(surely_resembles(parse(text), parse(right[:LONGEST_ANSWER]), plainer.clues) for right in plainer.right):
            return True
    return False


def judge_as_written(
    written: str, answer: str, *, wrong: Sequence[str] = (), accept: Sequence[str] = (), question: str = ""
) -> Judgement:
    """The first look alone. It is quick, and it is the verdict of release 0.1, whose logs do not record it."""
    return first_look(written, AnswerKey((answer, *accept), Clues(question, wrong)))


def _second_look(written: str, first: Judgement, card: AnswerKey) -> Judgement:
    """The first rewording that settles it; failing that, the kindest verdict on any of them."""
    looks = {}
    for text in dict.fromkeys(rewordings(written, card)):
        found = first_look(text, card)
        if found.verdict is Verdict.RIGHT:
            return _with_caution(text, found, card)
        if found.reason.phrase in (messages.WRONG_CHOICE, messages.SPELLING_COUNTS):
            return found
        looks[text] = found
    verdicts = [first, *looks.values()]
    for text, found in looks.items():
        heard = _by_resemblance(text, card)
        if heard is None:
            continue
        if found.reason.phrase not in CONTRADICTIONS:
            if heard.verdict is Verdict.RIGHT:
                return _with_caution(text, heard, card)
            verdicts.append(heard)
        elif heard.verdict is Verdict.RIGHT:
            # `Jane` is another first name than `Jeanne`, or a way to spell it.
            verdicts.append(Judgement(Verdict.DOUBT, messages.SOUNDS_LIKE(answer=card.right[0])))
    doubts = [found for found in verdicts if found.verdict is Verdict.DOUBT]
    if not doubts:
        return first
    return _plainly_wrong(without_hedges(written), card) or doubts[0]


def _plainly_wrong(written: str, card: AnswerKey) -> Judgement | None:
    """What is near the answer, yet needs no person: another amount, another first name, another word."""
    said, rights = parse(written), [parse(text[:LONGEST_ANSWER]) for text in card.right]
    amount, amounts = quantity(said), [found for found in map(quantity, rights) if found]
    if amount and any(amount[0] == scale for scale, _ in amounts) and amount not in amounts:
        return Judgement(Verdict.WRONG, messages.OTHER_UNIT())
    is_on_the_card = any(said.words[:1] == (word,) for right in rights for word in right.words)
    if not is_on_the_card and any(has_another_first_name(said, right, card.clues) for right in rights):
        return Judgement(Verdict.WRONG, messages.OTHER_PERSON())
    if all(is_another_word(said, right) for right in rights):
        return Judgement(Verdict.WRONG, messages.OTHER_WORD(word=said.words[0]))
    return None


def _by_resemblance(written: str, card: AnswerKey) -> Judgement | None:
    """None unless it is nearer to a right answer than to any wrong choice, or as near."""
    said, clues = parse(written), card.clues
    likenesses = [(resemblance(said, parse(text[:LONGEST_ANSWER]), clues), text) for text in card.right]
    best, right = max(likenesses, key=lambda pair: pair[0].grade)
    if best.grade is Grade.NONE:
        return None
    for choice in clues.wrong:
        rival = resemblance(said, parse(choice), clues)
        if rival.grade > best.grade or (rival.grade == best.grade and best.reason is messages.SHARED_WORD):
            return None
        if rival.grade == best.grade or set(said.words) <= set(parse(choice).words):
            return Judgement(Verdict.DOUBT, messages.FITS_BOTH(choice=choice))
    if best.grade is Grade.DOUBTFUL:
        return Judgement(Verdict.DOUBT, best.reason(answer=right))
    if clues.is_about_spelling or has_misspelt_choices(card):
        return Judgement(Verdict.DOUBT, messages.SPELLING_COUNTS())
    if clues.words.issuperset(map(singular, said.words)):
        return Judgement(Verdict.DOUBT, messages.IN_THE_QUESTION())
    return Judgement(Verdict.RIGHT, best.reason())


def _with_caution(written: str, right: Judgement, card: AnswerKey) -> Judgement:
    reason = caution(written, right, card)
    if reason is None:
        return right
    return _plainly_wrong(written, card) or Judgement(Verdict.DOUBT, reason)
