"""A filled-in pad's values, its failed checks and its winners."""

import re
from collections.abc import Iterator, Mapping, Sequence

from pipeline.files.node import Node
from pipeline.games.pad import messages
from pipeline.games.pad.content import Pad, PadField, RankingKey
from pipeline.games.pad.expression import Expression, Failure, Value, WrongTypes
from pipeline.problems import LANGUAGES, Language, Localised, Problem, has_errors, in_language, in_two_languages
from pipeline.referee.messages import PLAYER, SCORES, all_of, translatable
from pipeline.referee.players import wrong_count_on_sheet
from pipeline.referee.result import Block, Cell, Result, ResultTable, Toned
from pipeline.referee.season.messages import RANK
from pipeline.referee.sheets.messages import NO, YES

Figures = dict[str, dict[str, Value]]
"""By player, the fields and values that are known."""
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|\|\s*\w+|[\w.]+""")
_SIGNS = {" * ": " × ", " - ": " − "}


def score(sheet: Node, pad: Pad, problems: list[Problem]) -> Result:
    entries = dict(sheet.entries("players"))
    if not sheet.valid and not entries:
        return Result()
    found = list(_check_players(sheet, pad))
    figures = {player: _fields(entry, pad) for player, entry in entries.items()}
    for name, expression in pad.values.items():
        for player, value in _for_each_player(expression, name, figures, entries, found).items():
            figures[player][name] = value
    for field, rule, message in pad.checks:
        results = _for_each_player(rule, rule.source, figures, entries, found)
        at_fault = [player for player, holds in results.items() if not holds]
        if not rule.names:
            # It is about the whole table, so it is said once, where the field is written if it is anywhere.
            at_fault = sorted(at_fault, key=lambda player: field not in entries[player])[:1]
        for player in at_fault:
            where = (entries[player].get(field) or entries[player]).key_position
            said = translatable(message) if message else rule.source
            found.append(messages.CHECK_FAILED.at(where, player=player, field=field, message=said))
    is_complete = all(len(own) == len(pad.fields) + len(pad.values) for own in figures.values())
    if is_complete:
        found += _unrankable(pad, figures)
    problems += found
    is_ranked = is_complete and bool(figures) and not has_errors(found)
    ranks = _ranks(pad.ranking, figures) if is_ranked else {}
    winners = [player for player, rank in ranks.items() if rank == 1]
    return Result(
        scores={player: _scores(pad, own) for player, own in figures.items()},
        winners=winners,
        details={"ranks": ranks},
        account=list(_account(pad, figures, entries, ranks)),
        verdict=_verdict(pad, figures, list(ranks), winners) if winners else None,
    )


def try_out(pad: Pad, problems: list[Problem]) -> None:
    """Works out a made-up game, to find before anyone plays the expressions that no figures can suit."""
    own = {key: _sample(field) for key, field in pad.fields.items()}
    named = [*pad.values.items(), *((check.rule.source, check.rule) for check in pad.checks)]
    for name, expression in named:
        if not own.keys() >= {*expression.names, *expression.shared_names}:
            continue
        try:
            own[name] = expression.evaluate(own, {key: [value] * pad.seats[-1] for key, value in own.items()})
        except WrongTypes as failure:
            problems.append(messages.CANNOT_WORK.at(expression.node.position, name=name, cause=failure.cause))
        except Failure as failure:
            # Other figures may do: a divisor is seldom always 0. What has no figure in it fails for all.
            if not expression.names and not expression.shared_names:
                problems.append(messages.CANNOT_WORK.at(expression.node.position, name=name, cause=failure.cause))
    problems += _unrankable(pad, {"": own})


def _sample(field: PadField) -> Value:
    usual: Mapping[str | None, Value] = {"boolean": True, "string": "a"}
    item: Value = field.item["enum"][0] if "enum" in field.item else usual.get(field.item_type, 1)
    return [item] * max(min(field.schema.get("minItems", 1), 100), 1) if field.is_list else item


def _check_players(sheet: Node, pad: Pad) -> Iterator[Problem]:
    count = len(sheet.entries("players"))
    if count not in pad.seats:
        where = (sheet.get("players") or sheet).key_position
        yield wrong_count_on_sheet(where, count, pad.seats)


def _fields(entry: Node, pad: Pad) -> dict[str, Value]:
    """A default never stands in for a figure that is wrong, misspelt or still unread."""
    takes_defaults = entry.valid and not entry.elements("unread")
    own = {}
    for key, field in pad.fields.items():
        value = entry.plain_at(key, field.default if takes_defaults else None)
        if value is not None:
            own[key] = value
    return own


def _for_each_player(
    expression: Expression, name: str, figures: Figures, entries: Mapping[str, Node], problems: list[Problem]
) -> dict[str, Value]:
    """An expression's result for each player of whom all that it reads is known, up to its first failure."""
    if not all(shared in own for shared in expression.shared_names for own in figures.values()):
        return {}
    everyone = {shared: [own[shared] for own in figures.values()] for shared in expression.shared_names}
    results = {}
    for player, own in figures.items():
        if not all(key in own for key in expression.names):
            continue
        try:
            results[player] = expression.evaluate(own, everyone)
        except Failure as failure:
            about = {"name": name, "player": player, "cause": failure.cause, "pad": str(expression.node.position)}
            problems.append(messages.VALUE_FAILED.at(entries[player].key_position, None, **about))
            if failure.cause is not messages.DIVIDES_BY_ZERO:
                break
    return results


def _unrankable(pad: Pad, figures: Figures) -> Iterator[Problem]:
    for key in pad.ranking:
        if any(not isinstance(own.get(key.name, 0), int | float) for own in figures.values()):
            yield messages.NOT_A_NUMBER.at(key.node.position, name=key.name)


def _ranks(ranking: Sequence[RankingKey], figures: Figures) -> dict[str, int]:
    """Best first. Players who are level on every key share a rank."""
    merits = {player: [_merit(own[key.name], key) for key in ranking] for player, own in figures.items()}
    in_order = sorted(merits, key=merits.__getitem__, reverse=True)
    return {player: 1 + sum(other > merits[player] for other in merits.values()) for player in in_order}


def _merit(value: Value, key: RankingKey) -> float:
    assert isinstance(value, int | float)
    return -value if key.lowest_wins else value


def _scores(pad: Pad, own: Mapping[str, Value]) -> dict[str, Value]:
    """The values or, on a pad that has none, the fields."""
    return {name: own[name] for name in pad.values or pad.fields if name in own}


# The account


def _title(pad: Pad, name: str) -> Localised:
    return translatable(pad.title_of(name))


def _verdict(pad: Pad, figures: Figures, in_order: Sequence[str], winners: Sequence[str]) -> Localised:
    if len(winners) > 1:
        return messages.ALL_WIN(players=all_of(winners))
    winner, first_key = winners[0], pad.ranking[0].name
    best = figures[winner]
    verdict = messages.WINS(player=winner, title=_title(pad, first_key), value=in_words(best[first_key]))
    if len(in_order) == 1 or figures[in_order[1]][first_key] != best[first_key]:
        return verdict
    second = figures[in_order[1]]
    decider = next(key.name for key in pad.ranking if best[key.name] != second[key.name])
    margin = {"own": in_words(best[decider]), "theirs": in_words(second[decider])}
    return messages.WINS_A_TIE(verdict=verdict, other=in_order[1], title=_title(pad, decider), **margin)


def _account(pad: Pad, figures: Figures, entries: Mapping[str, Node], ranks: Mapping[str, int]) -> Iterator[Block]:
    for player, own in figures.items():
        rows: list[list[Cell]] = []
        for key in pad.fields:
            if key in own:
                source = "" if key in entries[player] else Toned(messages.BY_DEFAULT, "quiet")
                rows.append([_title(pad, key), source, _cell(own[key])])
        for name, expression in pad.values.items():
            if name in own:
                rows.append([Toned(_title(pad, name), "strong"), _working(expression, figures, own), _cell(own[name])])
        if rows:
            yield ResultTable(player, messages.ACCOUNT_HEADINGS, rows)
    keys = list(dict.fromkeys(key.name for key in pad.ranking))
    rows = [[rank, player, *(_cell(figures[player][key]) for key in keys)] for player, rank in ranks.items()]
    if rows:
        yield ResultTable(SCORES, [RANK, PLAYER, *(_title(pad, key) for key in keys)], rows, sums_up=True)
    for player, own in figures.items():
        missing = [_title(pad, key) for key in pad.fields if key not in own and key not in entries[player]]
        if missing and entries[player].valid:
            yield Toned(messages.STILL_TO_WRITE(player=player, fields=all_of(missing)), "doubt")


def _working(expression: Expression, figures: Figures, own: Mapping[str, Value]) -> Localised:
    """The expression, then the same with the player's figures in place of their names."""
    known = {name: own[name] for name in expression.names}
    known |= {f"everyone.{name}": [each[name] for each in figures.values()] for name in expression.shared_names}
    formula = with_signs(expression.source)

    def filled(language: Language) -> str:
        def figure(token: re.Match[str]) -> str:
            value = known.get(token[0])
            if value is None:
                return token[0]
            text = in_language(in_words(value), language)
            if isinstance(value, list):
                return f"[{text}]"
            return f"({text})" if text.startswith("-") else text

        return _TOKEN.sub(figure, formula)

    if not known or formula in known:
        return formula
    return messages.WORKING(formula=formula, filled=in_two_languages(filled("en"), filled("fr")))


def with_signs(source: str) -> str:
    """An expression with the signs of print."""
    for typed, printed in _SIGNS.items():
        source = source.replace(typed, printed)
    return source


def in_words(value: Value) -> Localised:
    if isinstance(value, bool):
        return YES if value else NO
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float):
        return messages.DECIMAL(n=value)
    if isinstance(value, str):
        return value
    items = [in_words(item) for item in value]
    return in_two_languages(*("; ".join(in_language(item, language) for item in items) for language in LANGUAGES))


def _cell(value: Value) -> Cell:
    if value == []:
        return Toned("–", "quiet")
    return value if type(value) is int else in_words(value)
