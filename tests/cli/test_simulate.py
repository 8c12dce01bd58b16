from pathlib import Path

import pytest

from tests.project.play.test_playing import PLAYABLE


@pytest.mark.parametrize("game", PLAYABLE)
def test_every_game_gives_the_same_figures_on_one_core_or_two(tablee, game):
    one, two = (tablee("simulate", game, "--games", 22, "--seed", 4, "--jobs", jobs, "--json").json for jobs in (1, 2))
    assert one == two
    assert sum(one["endings"].values()) == sum(one["turns"]["counts"].values()) == 22
    assert sum(seat["wins"] for seat in one["seats"]) == pytest.approx(one["games_won"], abs=0.05)


def test_the_table_fits_60_columns(tablee, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    run = tablee("simulate", "journee", "--games", 5, "--players", 2, "--level", 2, "--option", "Steals From=3")
    assert "journee: 5 games, 2 players, level 2\nAutomatic players; steals-from=3, seed 1." in run.out
    assert "█" in run.out
    assert max(map(len, run.out.splitlines())) <= 60


def test_a_chart_replaces_a_file_only_when_forced(tablee):
    Path("c.svg").write_text("mine")
    command = ("simulate", "journee", "--games", 2, "--chart", "c.svg", "--json")
    assert (tablee(*command).codes, Path("c.svg").read_text()) == (["file-exists"], "mine")
    assert tablee(*command, "--force").status == 0
    assert "Wins by seat" in Path("c.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "arguments",
    [
        ["--games", 0],
        ["--games", 10**9],
        ["--players", 10**9],
        ["--level", 0],
        ["--option", "a=b"],
        ["--chart", "c.png"],
    ],
)
def test_a_wrong_call(tablee, arguments):
    assert tablee("simulate", "journee", *arguments).status == 2


def test_a_misspelt_game(tablee):
    assert "Did you mean “journee”?" in tablee("simulate", "journe").err


@pytest.mark.parametrize(
    ("game", "words"), [("journee", "Un seul gagnant"), ("le18", "Territoire complet"), ("place", "Meilleur score")]
)
def test_endings_are_words_for_people_and_codes_for_scripts(tablee, game, words):
    command = ("simulate", game, "--games", 10, "--lang", "fr")
    shown = tablee(*command, "--chart", "c.svg").out, Path("c.svg").read_text(encoding="utf-8")
    codes = tablee(*command, "--json").json["endings"]
    assert all(words in text and not any(code in text for code in codes) for text in shown)


@pytest.mark.parametrize("is_terminal", [True, False])
def test_games_are_counted_on_a_terminal_only_and_the_count_is_wiped(tablee, monkeypatch, is_terminal):
    monkeypatch.setattr("sys.stderr.isatty", lambda: is_terminal)
    shown = tablee("simulate", "journee", "--games", 2, "--jobs", 1).err
    assert ("of 2 games" in shown, shown.endswith(" \r")) == (is_terminal, is_terminal)
