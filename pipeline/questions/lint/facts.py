"""Whether two questions rest on the same fact."""

from pipeline.questions.lint.wording import Wording, stems

_ALIKE = 0.7
_SAME_FACT = 0.65


def nearly_the_same(one: Wording, other: Wording) -> bool:
    """Whether two questions with one answer differ by only a word or two."""
    mine, theirs = set(one.words), set(other.words)
    return len(mine & theirs) >= _ALIKE * len(mine | theirs)


def same_fact(one: Wording, other: Wording) -> bool:
    """Whether, of two questions with one answer, one says little that the other does not."""
    answers = stems([*one.answer, *other.answer])
    mine, theirs = one.clues - answers, other.clues - answers
    shared, fewest = mine & theirs, min(len(mine), len(theirs))
    if not shared:
        return False
    my_subjects, their_subjects = one.subjects - answers, other.subjects - answers
    if my_subjects - theirs and their_subjects - mine:
        return False
    if mine == theirs or len(shared) >= max(2, _SAME_FACT * fewest):
        return True
    # "Qui a peint la Joconde ?" and "À qui doit-on la Joconde ?"
    is_named = not shared.isdisjoint(my_subjects & their_subjects)
    return is_named and fewest - len(shared) <= (1 if my_subjects == their_subjects else 0)


def reversed_fact(one: Wording, other: Wording) -> bool:
    """Whether two questions that each name the other's answer ask for the same link between the two."""
    if one.said.issuperset(one.answer) or other.said.issuperset(other.answer):
        return False
    answers = stems([*one.answer, *other.answer])
    mine, theirs = one.clues - answers, other.clues - answers
    if one.subjects - answers - theirs and other.subjects - answers - mine:
        return False
    unshared = min(len(mine - theirs), len(theirs - mine))
    return unshared <= max(1, len(mine & theirs))
