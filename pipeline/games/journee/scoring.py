"""Scoring a filled-in sheet: what it says, whether that can have happened, and who wins."""

from collections import defaultdict

from pipeline.files.node import Node
from pipeline.games.journee import messages, rules, view
from pipeline.games.journee.content import Day, Stage
from pipeline.games.journee.rules import Winnings
from pipeline.problems import Problem, did_you_mean, has_errors
from pipeline.referee.players import find_player, wrong_count_on_sheet
from pipeline.referee.result import Result
from pipeline.referee.sheets.fields import DASHES

_NOT_FINISHED = (0, "", "~", "null", *DASHES)


def score(sheet: Node, day: Day, problems: list[Problem]) -> Result:
    """The result of a sheet, with a problem for each thing on it that the rules forbid."""
    checker = _SheetChecker(day)
    players = dict(sheet.entries("players"))
    if "players" in sheet and isinstance(sheet["players"].value, dict) and len(players) not in rules.SEATS:
        checker.found.append(wrong_count_on_sheet(sheet["players"].key_position, len(players), rules.SEATS))
    table = {name: checker.winnings(name, entry) for name, entry in players.items()}
    last = checker.last(sheet, players) if players else None
    for name, entry in players.items():
        checker.check_progress(name, entry, last)
    problems.extend(checker.found)
    points = rules.scores(table, last)
    settled = last is not None and sheet.valid and not has_errors(checker.found)
    winners = rules.leaders(points) if settled else ()
    return Result(
        scores={
            name: {"pictures": each.pictures, "jokers": each.jokers, "bonuses": each.bonuses, "total": each.total}
            for name, each in points.items()
        },
        winners=winners,
        details={"last": last},
        account=view.final_count(table, last, settled=settled) if players else (),
        verdict=rules.verdict(winners, points) if winners else None,
    )


class _SheetChecker:
    """Reads one player after another, remembering who holds each card of the box."""

    def __init__(self, day: Day) -> None:
        self.found: list[Problem] = []
        self._day = day
        self._pictures: dict[tuple[int, int], str] = {}
        self._jokers: dict[int, list[str]] = defaultdict(list)
        self._bonuses: dict[int, str] = {}

    def winnings(self, name: str, entry: Node) -> Winnings:
        written = _written_pictures(entry)
        if len(written) > rules.LAST_STAGE:
            where = written[rules.LAST_STAGE].position
            self.found.append(messages.TOO_MANY_PICTURES.at(where, player=name, count=len(written)))
        pictures = [self._picture(name, stage, node) for stage, node in zip(self._day, written, strict=False)]
        for node in entry.elements("jokers"):
            if node.valid:
                self._take_joker(name, node)
        for node in entry.elements("bonuses"):
            if node.valid:
                self._take_bonus(name, node)
        jokers = [stage for stage, holders in self._jokers.items() for holder in holders if holder == name]
        bonuses = [stage for stage, holder in self._bonuses.items() if holder == name]
        return Winnings(tuple(pictures), tuple(jokers), tuple(bonuses))

    def last(self, sheet: Node, players: dict[str, Node]) -> str | None:
        """Who finished last."""
        node = sheet.get("last")
        if node is None or node.value == "":
            self.found.append(messages.LAST_MISSING.at((node or sheet["players"]).key_position))
            return None
        if not node.valid:
            return None
        last = find_player(node.value, players)
        if last is None:
            offer = did_you_mean(node.value, players)
            self.found.append(messages.UNKNOWN_LAST.at(node.position, name=node.value, offer=offer))
        return last

    def check_progress(self, name: str, entry: Node, last: str | None) -> None:
        """Everyone but the last has finished, and nobody holds a card of a stage that they never reached."""
        pictures = entry.get("pictures")
        if pictures is not None and not isinstance(pictures.value, list):
            return
        where = (pictures or entry).key_position
        count = len(_written_pictures(entry))
        if last not in (None, name) and count < rules.LAST_STAGE and isinstance(entry.value, dict):
            self.found.append(messages.TOO_FEW_PICTURES.at(where, player=name, count=count, last=last))
            return
        if name == last and count < rules.LAST_STAGE - 1:
            self.found.append(messages.STOPPED_EARLY.at(where, player=name, count=count))
        self._check_reach(name, entry, count)

    def _check_reach(self, name: str, entry: Node, finished: int) -> None:
        for node in entry.elements("jokers"):
            if node.valid and finished + 1 < node.value <= rules.LAST_STAGE:
                self.found.append(messages.JOKER_OUT_OF_REACH.at(node.position, player=name, stage=node.value))
        for node in entry.elements("bonuses"):
            if node.valid and finished < node.value < rules.LAST_STAGE:
                self.found.append(messages.BONUS_OUT_OF_REACH.at(node.position, player=name, stage=node.value))

    def _picture(self, name: str, stage: Stage, node: Node) -> int:
        if not node.valid:
            return 0
        picture = stage.find(node.value)
        if picture is None:
            self.found.append(self._unknown_picture(stage, node))
            return 0
        holder = self._pictures.setdefault((stage.number, picture.value), name)
        if holder != name:
            self.found.append(
                messages.PICTURE_TWICE.at(
                    node.position, picture=picture.name, value=picture.value, stage=stage.number, holder=holder
                )
            )
        return picture.value

    def _unknown_picture(self, stage: Stage, node: Node) -> Problem:
        if isinstance(node.value, int):
            return messages.UNKNOWN_POINTS.at(node.position, value=node.value)
        for other in self._day:
            if other.find(node.value):
                stages = {"its": other.number, "stage": stage.number}
                return messages.PICTURE_OUT_OF_PLACE.at(node.position, None, picture=node.value, **stages)
        offer = did_you_mean(node.value, [picture.name for picture in stage.pictures])
        return messages.UNKNOWN_PICTURE.at(node.position, picture=node.value, stage=stage.number, offer=offer)

    def _take_joker(self, name: str, node: Node) -> None:
        stage = node.value
        if stage not in rules.STAGES:
            self.found.append(messages.UNKNOWN_STAGE.at(node.position, stage=stage))
        elif len(self._jokers[stage]) == rules.JOKERS_PER_STAGE:
            self.found.append(messages.THIRD_JOKER.at(node.position, stage=stage, holders=self._jokers[stage]))
        else:
            self._jokers[stage].append(name)

    def _take_bonus(self, name: str, node: Node) -> None:
        stage = node.value
        if stage not in rules.STAGES:
            self.found.append(messages.UNKNOWN_STAGE.at(node.position, stage=stage))
        elif not rules.has_bonus(stage):
            self.found.append(messages.NO_SUCH_BONUS.at(node.position))
        elif stage in self._bonuses:
            self.found.append(messages.BONUS_TWICE.at(node.position, stage=stage, holder=self._bonuses[stage]))
        else:
            self._bonuses[stage] = name


def _written_pictures(entry: Node) -> list[Node]:
    """A player's pictures, without the dashes or zeros that stand for stages not finished."""
    nodes = list(entry.elements("pictures"))
    while nodes and nodes[-1].value in _NOT_FINISHED:
        nodes.pop()
    return nodes
