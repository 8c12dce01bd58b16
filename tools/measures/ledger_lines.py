"""How many lines a game of le18 takes on its longest form: `python -m tools.measures.ledger_lines [GAMES]`."""

import sys
from random import Random

import yaml

from pipeline import games
from pipeline.project.sheets.scoring import Referee
from pipeline.project.workspace import INSTALLED, Workspace
from pipeline.referee.rules import Setup

GAMES, TABLES = 1000, (2, 4, 8)


def lines_taken(rules, setup, random):
    state = rules.start(setup)
    while not rules.outcome(state):
        state = rules.apply(state, rules.chance(state, random) or rules.bot_move(state, random))
    return max(len(player.lines) for player in state.players)


def main(count=GAMES):
    game = games.find("le18")
    rules = game.rules(Referee(Workspace(None)).content(game, []))
    for form in yaml.safe_load((INSTALLED / "content/le18/parcel-form.yaml").read_bytes())["cards"]:
        for seats in TABLES:
            setup = Setup(players=tuple("ABCDEFGH"[:seats]), level=form["level"])
            taken = sorted(lines_taken(rules, setup, Random(f"1 {number}")) for number in range(count))
            share = sum(lines <= form["lines"] for lines in taken) / count
            needed = taken[count * 95 // 100 - 1]
            print(f"level {setup.level}, {seats} players: 95% within {needed}; {share:.1%} fit in {form['lines']}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
