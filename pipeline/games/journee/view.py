"""What the table is shown and asked: prompts, standings and the final count."""

from collections.abc import Mapping

from pipeline.games.journee import messages, rules
from pipeline.games.journee.content import Stage
from pipeline.games.journee.rules import Winnings
from pipeline.games.journee.state import JOKER, JourneeState, Phase, Player, Tabletop, card_name
from pipeline.problems import Message
from pipeline.referee.messages import GAME_OVER, PLAYER, SCORES
from pipeline.referee.moves import Move, Option, Prompt
from pipeline.referee.result import Block, Cell, ResultTable, Toned


def card_move(card: int) -> Move:
    return Move("card", ("joker" if card == JOKER else str(card),))


def announcement(stage: Stage) -> Message:
    """What an adult reads out when a stage is first reached."""
    pictures = [picture.label for picture in stage.pictures]
    return messages.OPENS_STAGE(stage=stage.number, name=stage.name, pictures=pictures)


def prompt(state: JourneeState) -> Prompt:
    match state.phase:
        case Phase.START:
            return _turn(state.table)
        case Phase.DRAWING:
            return _which_card(state.table)
        case Phase.CHOOSING:
            return _keep_or_discard(state.table, state.in_hand)
        case None:
            return Prompt(GAME_OVER, ())


def _turn(table: Tabletop) -> Prompt:
    stage = table.stage
    options = [Option("d", messages.DRAW if table.here.pile else messages.SHUFFLE_AND_DRAW, Move("draw"))]
    if not table.here.pile:
        options.append(Option("r", messages.TURN_OVER, Move("turn")))
    if card := table.takeable():
        options.append(Option("t", messages.TAKE(card=card_name(stage, card)), Move("take")))
    for victim in table.victims():
        label = messages.STEAL(card=card_name(stage, victim.making), victim=victim.name)
        options.append(Option(str(table.players.index(victim) + 1), label, Move("steal", (victim.name,))))
    if table.alone:
        options.append(Option("s", messages.STOP, Move("stop")))
    return Prompt(messages.YOUR_TURN(player=table.player.name, stage=stage.number, name=stage.name), options)


def _which_card(table: Tabletop) -> Prompt:
    options = [
        Option("j" if card == JOKER else str(card)[0], card_name(table.stage, card), card_move(card))
        for card in (*rules.VALUES, JOKER)
        if card in table.here.pile
    ]
    return Prompt(messages.WHICH_CARD(player=table.player.name), options)


def _keep_or_discard(table: Tabletop, card: int) -> Prompt:
    question = messages.KEEP_IT(player=table.player.name, card=card_name(table.stage, card), free=table.free_pictures())
    return Prompt(question, [Option("k", messages.KEEP, Move("keep")), Option("x", messages.DISCARD, Move("discard"))])


def standings(state: JourneeState) -> list[Block]:
    table = state.table
    if state.phase is None:
        return final_count(table.winnings, table.player.name, settled=True)
    headings = [PLAYER, messages.STAGE, messages.MAKING, messages.JOKERS, messages.POINTS]
    stages = sorted({player.stage for player in table.players if not player.finished})
    return [
        ResultTable(messages.STANDINGS, headings, [_player_row(table, player) for player in table.players]),
        ResultTable(
            messages.PILES,
            [messages.STAGE, messages.PILE, messages.TOP_DISCARD],
            [_piles_row(table, stage) for stage in stages],
        ),
    ]


def _player_row(table: Tabletop, player: Player) -> list[Cell]:
    making: Cell = messages.FINISHED if player.finished else "-"
    if player.held:
        making = f"{table.day[player.stage - 1].worth(player.making).label} {player.held}/{rules.PARTS}"
    return [
        Toned(player.name, "strong") if player is table.player else player.name,
        min(player.stage, rules.LAST_STAGE),
        making,
        len(player.winnings.jokers),
        rules.score(player.winnings).total,
    ]


def _piles_row(table: Tabletop, number: int) -> list[Cell]:
    stage, piles = table.day[number - 1], table.piles[number - 1]
    return [f"{number} {stage.name}", len(piles.pile), card_name(stage, piles.discards[-1]) if piles.discards else "-"]


def final_count(table: Mapping[str, Winnings], last: str | None, *, settled: bool) -> list[Block]:
    """Each player's points, best first, with a line for the penalty and for bonuses that nobody claimed."""
    points = rules.scores(table, last)
    winners = rules.leaders(points) if settled else ()
    rows: list[list[Cell]] = [
        [
            Toned(name, "good") if name in winners else name,
            each.pictures,
            each.jokers,
            each.bonuses,
            Toned(each.total, "strong"),
        ]
        for name, each in sorted(points.items(), key=lambda item: -item[1].total)
    ]
    headings = [PLAYER, messages.PICTURES, messages.JOKERS, messages.BONUSES, messages.TOTAL]
    blocks: list[Block] = [ResultTable(SCORES, headings, rows)]
    if last is not None:
        lost = rules.score(table[last]).total - points[last].total
        blocks.append((messages.PENALTY_COSTS if lost else messages.PENALTY)(player=last, lost=lost))
    claimed = {stage for winnings in table.values() for stage in winnings.bonuses}
    unclaimed = [stage for stage in rules.STAGES if rules.has_bonus(stage) and stage not in claimed]
    if settled and unclaimed:
        blocks.append(Toned(messages.UNCLAIMED(stages=unclaimed), "doubt"))
    return blocks
