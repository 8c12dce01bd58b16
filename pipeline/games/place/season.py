"""What the quiz adds to a season's standings: the longest reign, and the success in each mode."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pipeline.games.place import messages
from pipeline.games.place.marking import Answer
from pipeline.games.place.rules import MODE_NAMES, Mode
from pipeline.referee.judge import Verdict
from pipeline.referee.messages import translatable
from pipeline.referee.season.ranking import Appearance, Statistic, Success


def counts(answers: Iterable[Answer], *, came_as_candidate: bool) -> Counter[str]:
    """What one player's game counts for. A candidate is whoever plays while someone else has the armchair."""
    found = Counter({"candidate": int(came_as_candidate)})
    for answer in answers:
        if answer.mode:
            found[f"{answer.mode} tried"] += 1
            found[f"{answer.mode} right"] += answer.verdict is Verdict.RIGHT
    return found


def statistics(career: Sequence[Appearance]) -> list[Statistic]:
    total: Counter[str] = Counter()
    for appearance in career:
        total.update(appearance.counts)
    found = [Statistic("longest_reign", messages.LONGEST_REIGN, _longest_reign(career))]
    for mode in Mode:
        success = Success(total[f"{mode} right"], total[f"{mode} tried"])
        found.append(Statistic(mode.value, translatable(MODE_NAMES[mode]), success))
    return found


def _longest_reign(career: Sequence[Appearance]) -> int:
    """The most wins in a row without leaving the armchair, the one that took it included."""
    longest = reign = 0
    for appearance in career:
        if appearance.counts.get("candidate"):
            reign = 0
        reign = reign + 1 if appearance.won else 0
        longest = max(longest, reign)
    return longest
