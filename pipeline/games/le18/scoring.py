"""Scoring the forms of one game: each turn worked out again, the territory read, and the winner."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.files.node import Node
from pipeline.files.text import SourceText
from pipeline.games.le18 import ledger, messages, rules
from pipeline.games.le18.content import Figures
from pipeline.games.le18.rules import Counts, Terms
from pipeline.games.le18.squares import SIDE, SQUARES
from pipeline.games.le18.territory import COMBUSTIBLE, LETTERS, PARCEL, PIECES, Territory
from pipeline.games.le18.view import territory_report
from pipeline.problems import Localised, Position, Problem, ProblemType, Severity
from pipeline.referee.messages import all_of
from pipeline.referee.result import Block, Cell, Result, ResultTable, Toned

# Editors turn three dots into an ellipsis.
_LOOKALIKES = str.maketrans({"…": "...", "·": ".", "∗": "*"})
_LETTERS = frozenset(LETTERS.values())


# The territory


class _WrittenRow(NamedTuple):
    """A row of a territory, the node that holds it, and where it starts in the file."""

    text: str
    node: Node
    offset: int

    @property
    def letters(self) -> str:
        return "".join(self.text.translate(_LOOKALIKES).upper().split())

    def position(self, letter: str = "") -> Position:
        """Where the row starts or, if it can be found there, where a letter stands."""
        if not isinstance(self.node.origin, SourceText):
            return self.node.position
        return self.node.origin.position(self.offset + max(self.text.upper().find(letter), 0))


def read_territory(node: Node, problems: list[Problem]) -> Territory | None:
    """None if it is left blank, or if it cannot be read."""
    written = list(_written_rows(node))
    rows = [row.letters for row in written]
    if not rows:
        return None
    if len(rows) == 1 and len(rows[0]) == SQUARES:
        # With no “|”, YAML joins the rows into one line.
        rows = [rows[0][start : start + SIDE] for start in range(0, SQUARES, SIDE)]
        written *= SIDE
    if len(rows) != SIDE:
        problems.append(messages.ROW_COUNT.at(node.key_position, side=SIDE, found=len(rows)))
        return None
    found = []
    for number, (row, source) in enumerate(zip(rows, written, strict=True), 1):
        unknown = [letter for letter in row if letter not in _LETTERS]
        if unknown:
            found.append(messages.UNKNOWN_LETTER.at(source.position(unknown[0]), letter=unknown[0]))
        elif len(row) != SIDE:
            found.append(messages.ROW_LENGTH.at(source.position(), side=SIDE, row=number, found=len(row)))
    problems.extend(found)
    return None if found else Territory.drawn(rows)


def _written_rows(node: Node) -> Iterator[_WrittenRow]:
    source = node.origin.text if isinstance(node.origin, SourceText) else ""
    for part in node.texts():
        cursor = part.start
        for line in part.value.splitlines():
            text = line.strip()
            if not text:
                continue
            found = source.find(text, cursor, part.end)
            yield _WrittenRow(text, part, found if found >= 0 else part.start)
            cursor = max(cursor, found + len(text))


# The turns


@dataclass(frozen=True, slots=True)
class TrueLine:
    """The true figures of one line, and what the player holds after it."""

    held: Counts
    cash: int
    dice: int = 0
    income: int = 0
    spent: int = 0
    fines: int = 0
    resold: int = 0
    out: bool = False


def audit(player: str, lines: Sequence[Node], terms: Terms, problems: list[Problem]) -> list[TrueLine] | None:
    """The opening figures, then those of each line. None if a line that cannot be read hides the rest."""
    entries = [TrueLine(dict.fromkeys(PIECES, 0), terms.cash)]
    slips = _SlipFinder(player, terms, problems)
    for turn, line in enumerate(lines, 1):
        if not line.valid or line.plain_at("unread"):
            return None
        before = entries[-1]
        if before.out:
            problems.append(messages.PLAYS_WHEN_OUT.at(line.position, player=player, turn=turn - 1))
            break
        after = _played(line, before, terms, problems)
        slips.check(turn, line, before, after)
        entries.append(after)
    return entries


def _played(line: Node, before: TrueLine, terms: Terms, problems: list[Problem]) -> TrueLine:
    """Income, purchases, fines, losses. What is refused leaves no debt, so that it is reported once."""
    dice = line.plain_at("dice", 0)
    bought = line.plain_at("bought", {})
    income = ledger.income(before.held[PARCEL], terms)
    spent = ledger.cost(bought, terms)
    cash = before.cash + income
    if terms.level == 1:
        # With no roll written, that alone is reported, and not the purchases too.
        budget = dice or spent
        if spent and not dice:
            problems.append(messages.NO_DICE.at(line.position))
    else:
        budget = cash
        cash = max(cash - spent, 0)
        if dice:
            problems.append(messages.DICE_IGNORED.at(line["dice"].key_position, level=terms.level))
    _report(ledger.purchase_faults(bought, budget, before.held, terms), line.get("bought") or line, problems)
    held = ledger.after_buying(before.held, bought)

    fines = line.plain_at("fines", 0)
    sold = line.plain_at("sold", 0)
    resale = line.get("sold") or line.get("fines") or line
    _report(ledger.resale_faults(sold, fines, cash, held, terms), resale, problems)
    out = not ledger.can_pay(fines, cash, held, terms)
    held[PARCEL] = max(held[PARCEL] - sold, 0)
    resold = sold * terms.resale

    lost = _lost(line)
    _report(ledger.loss_faults(lost, held), line.get("lost") or line, problems)
    for piece in COMBUSTIBLE:
        held[piece] = max(held[piece] - lost.get(piece, 0), 0)
    return TrueLine(held, max(cash + resold - fines, 0), dice, income, spent, fines, resold, out)


def _lost(line: Node) -> Counts:
    lost = line.plain_at("lost", 0)
    return lost if isinstance(lost, dict) else {PARCEL: lost}


def _report(faults: Iterable[ledger.BrokenRule], node: Node, problems: list[Problem]) -> None:
    for fault in faults:
        problems.append(fault.problem.at((node.get(fault.piece) or node).key_position, None, **fault.values))


class _SlipFinder:
    """Checks the figures that one player worked out, turn after turn.

    A figure stands if it is true, or if it follows from the player's own earlier figures: a slip is reported once.
    """

    def __init__(self, player: str, terms: Terms, problems: list[Problem]) -> None:
        self._player = player
        self._terms = terms
        self._problems = problems
        self._turn = 0
        # How far the player's own counts stand from the truth.
        self._parcels_gap = 0
        self._cash_gap = 0
        # Francs that a wrong income or a refused sum may have added since the cash was last written.
        self._unseen = 0

    def check(self, turn: int, line: Node, before: TrueLine, after: TrueLine) -> None:
        self._turn = turn
        income = self._check_income(line, before, after)
        self._check_parcels(line, before, after)
        self._check_cash(line, before, after, income)

    def _check_income(self, line: Node, before: TrueLine, after: TrueLine) -> int:
        """Gives the income that the player counted."""
        believed = ledger.income(before.held[PARCEL] + self._parcels_gap, self._terms)
        written: int = line.plain_at("income", believed)
        if written not in (after.income, believed):
            self._slip(messages.INCOME_SLIP, line["income"], true=after.income, rule=_income_rule(before, self._terms))
        return written

    def _check_parcels(self, line: Node, before: TrueLine, after: TrueLine) -> None:
        held, true = before.held[PARCEL], after.held[PARCEL]
        bought = line.plain_at("bought", {}).get(PARCEL, 0)
        sold = line.plain_at("sold", 0)
        lost = _lost(line).get(PARCEL, 0)
        believed = held + self._parcels_gap + bought - sold - lost
        written = line.plain_at("parcels", believed)
        if written not in (true, believed):
            self._slip(
                messages.PARCELS_SLIP, line["parcels"], true=true, before=held, bought=bought, sold=sold, lost=lost
            )
        self._parcels_gap = written - true

    def _check_cash(self, line: Node, before: TrueLine, after: TrueLine, counted_income: int) -> None:
        spent = after.spent if self._terms.level > 1 else 0
        counted = before.cash + counted_income - spent + after.resold - after.fines
        self._unseen += counted - after.cash
        if "cash" not in line:
            return
        gap = line["cash"].value - after.cash
        explained = (0, self._cash_gap, self._unseen, self._cash_gap + self._unseen)
        if gap not in explained and not after.out:
            self._slip(
                messages.CASH_SLIP,
                line["cash"],
                true=after.cash,
                before=before.cash,
                income=after.income,
                spent=spent,
                resold=after.resold,
                fines=after.fines,
            )
        self._cash_gap = gap
        self._unseen = 0

    def _slip(self, slip: ProblemType, figure: Node, **values: object) -> None:
        self._problems.append(
            slip.at(figure.position, None, player=self._player, turn=self._turn, written=figure.value, **values)
        )


def _income_rule(before: TrueLine, terms: Terms) -> Localised:
    if terms.income_per_parcel:
        return messages.PARCEL_INCOME(each=terms.income_per_parcel, parcels=before.held[PARCEL])
    return messages.FLAT_INCOME(income=terms.income) if terms.income else messages.NO_INCOME


# The forms and the winner


@dataclass(frozen=True, slots=True)
class _Form:
    """One player's form, checked."""

    player: str
    node: Node
    entries: Sequence[TrueLine] | None
    territory: Territory | None

    @property
    def out(self) -> bool:
        return bool(self.node.plain_at("out") or (self.entries and self.entries[-1].out))

    @property
    def arrived(self) -> bool:
        return bool(self.node.plain_at("arrived")) and not self.out


def score(sheet: Node, figures: Figures, problems: list[Problem]) -> Result:
    level, seats = sheet.plain_at("level"), sheet.plain_at("players")
    if level is None or seats is None:
        return Result()
    terms = figures.terms(level, seats)
    found: list[Problem] = []
    forms = [_checked(player, node, terms, found) for player, node in sheet.entries("forms")]
    if len(forms) > seats:
        found.append(messages.TOO_MANY_FORMS.at(sheet["players"].position, forms=len(forms), players=seats))
    winner, verdict = _winner(forms, seats, terms, found) or (None, None)
    problems.extend(found)
    settled = sheet.valid and all(problem.severity is Severity.WARNING for problem in found)
    return Result(
        scores={form.player: _scores(form, terms) for form in forms},
        winners=[winner] if winner is not None and settled else [],
        account=[block for form in forms for block in _account(form, terms)],
        verdict=verdict,
    )


def _checked(player: str, node: Node, terms: Terms, problems: list[Problem]) -> _Form:
    turns, letters = node.get("turns"), node.get("territory")
    entries = audit(player, turns.value, terms, problems) if turns and isinstance(turns.value, list) else None
    territory = read_territory(letters, problems) if letters and letters.valid else None
    form = _Form(player, node, entries, territory)
    held = entries[-1].held if entries else None
    if letters and territory is not None:
        problems.extend(_check_territory(territory.counts(), held, terms, letters.key_position))
    left_blank = not (letters and letters.value)
    if left_blank and form.arrived and held and rules.has_every_piece(held, terms):
        problems.append(messages.NO_TERRITORY.at(node["arrived"].key_position, player=player))
    return form


def _check_territory(drawn: Counts, held: Counts | None, terms: Terms, where: Position) -> Iterator[Problem]:
    """It must show what the turns leave the player or, if those are not known, no more than a player's share."""
    if held is None:
        for fault in ledger.share_faults(drawn, terms):
            yield fault.problem.at(where, None, **fault.values)
        return
    differing = [piece for piece in PIECES if drawn[piece] != held[piece]]
    if differing:
        yield messages.DISAGREES.at(
            where,
            drawn=[messages.COUNTED[piece](n=drawn[piece]) for piece in differing],
            held=[messages.COUNTED[piece](n=held[piece]) for piece in differing],
        )


def _winner(forms: Sequence[_Form], seats: int, terms: Terms, problems: list[Problem]) -> tuple[str, Localised] | None:
    home = [form for form in forms if form.arrived and form.territory and rules.is_complete(form.territory, terms)]
    left = [form for form in forms if not form.out]
    if len(home) > 1:
        where = home[1].node["arrived"].key_position
        problems.append(messages.WHO_FIRST.at(where, players=all_of([form.player for form in home])))
    elif home:
        return home[0].player, messages.WINS_BY_ARRIVING(player=home[0].player)
    elif len(forms) == seats and len(left) == 1:
        return left[0].player, messages.WINS_ALONE(player=left[0].player)
    elif len(forms) == seats and not left:
        problems.append(messages.ALL_OUT.at(forms[-1].node.key_position))
    return None


def _scores(form: _Form, terms: Terms) -> dict[str, object]:
    scores: dict[str, object] = {}
    if form.entries:
        scores["parcels"] = form.entries[-1].held[PARCEL]
        scores["cash"] = form.entries[-1].cash
    if form.territory is not None:
        missing = [name for name, _ in rules.lacks(form.territory, terms)]
        scores["complete"] = not missing
        scores["zones"] = [zone.bit_count() for zone in rules.zones(form.territory)]
        scores["missing"] = missing
    if form.out:
        scores["out"] = True
    return scores


def _account(form: _Form, terms: Terms) -> Iterator[Block]:
    if form.entries and len(form.entries) > 1:
        yield _ledger_table(form.player, form.entries, terms)
    if form.territory is not None:
        yield from territory_report(form.player, form.territory, terms)
    if form.entries and form.entries[-1].out:
        yield Toned(messages.CANNOT_PAY(player=form.player, fine=form.entries[-1].fines), "bad")
    elif form.out:
        yield Toned(messages.IS_OUT(player=form.player), "bad")


def _ledger_table(player: str, entries: Sequence[TrueLine], terms: Terms) -> ResultTable:
    by_dice = terms.level == 1
    rows: list[list[Cell]] = [
        [turn, entry.dice if by_dice else entry.income, entry.spent, entry.fines, entry.held[PARCEL], entry.cash]
        for turn, entry in enumerate(entries[1:], 1)
    ]
    headings = [
        messages.TURN,
        messages.DICE if by_dice else messages.INCOME,
        messages.SPENT,
        messages.FINES,
        messages.PARCELS,
        messages.CASH,
    ]
    return ResultTable(messages.LEDGER(player=player), headings, rows)
