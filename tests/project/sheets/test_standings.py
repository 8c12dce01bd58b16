import csv
import shutil
from pathlib import Path

import pytest
import yaml

from pipeline.games.place.season import statistics
from pipeline.project.sheets.result_pages import season_as_pdf
from pipeline.project.sheets.standings import Season
from pipeline.referee.season.ranking import Appearance, rank
from pipeline.referee.season.report import Ranking
from tests.pdf import page_texts, squeezed

LOGS = Path(__file__).parents[2] / "released" / "0.1" / "logs"


def quiz(path, champion, challenger, winner, modes=("cash", "duo")):
    """A Défi that `winner` wins, with every answer right, and that the other loses with none."""
    defi = {
        name: {"answers": [{"mode": mode, "right": name == winner} for mode in modes * 3]}
        for name in (challenger, champion)
    }
    sheet = {"format": 1, "game": "place", "champion": champion, "qualifs": {}, "defi": defi}
    for name in (challenger, "Figurant"):
        sheet["qualifs"][name] = {"answers": [{"mode": "carre", "right": True}, {"mode": "carre", "right": False}]}
    path = Path(path)
    path.parent.mkdir(exist_ok=True)
    path.write_text(yaml.safe_dump(sheet, allow_unicode=True, sort_keys=False), encoding="utf-8")


def ranked(run):
    return [(player["name"], player["played"], player["wins"]) for player in run.json["players"]]


def of_the_quiz(run, name):
    return next(player["by_game"]["place"] for player in run.json["players"] if player["name"] == name)


@pytest.fixture
def season(tablee):
    quiz("season/1.yaml", "Zoé", "Ana", "Ana")
    quiz("season/2.yaml", "Ana", "Bob", "Ana")
    quiz("season/3.yaml", "ana", "zoe", "zoe")
    quiz("season/10.yaml", "Zoé", "Ana", "Ana", modes=("cash", "cash"))


def test_players_are_ranked_by_wins_under_one_spelling(tablee, season):
    run = tablee("referee", "standings", "season", "--json")
    assert (run.status, run.json["games"], run.codes) == (0, 4, [])
    assert ranked(run) == [("Ana", 4, 3), ("Zoé", 3, 1), ("Bob", 1, 0), ("Figurant", 4, 0)]
    assert [player["rank"] for player in run.json["players"]] == [1, 2, 3, 3]


def test_the_quiz_has_the_longest_reign_and_the_success_by_mode(tablee, season):
    ana = of_the_quiz(tablee("referee", "standings", "season", "--json"), "Ana")
    assert ana["longest_reign"] == 2
    assert (ana["cash_right"], ana["cash_tried"]) == (12, 15)
    assert (ana["duo_right"], ana["duo_tried"]) == (6, 9)
    assert (ana["carre_right"], ana["carre_tried"]) == (2, 4)


def test_taking_the_armchair_twice_is_two_reigns(tablee):
    quiz("1.yaml", "Zoé", "Ana", "Ana")
    quiz("2.yaml", "Bob", "Ana", "Ana")
    assert of_the_quiz(tablee("referee", "standings", ".", "--json"), "Ana")["longest_reign"] == 1


def test_a_game_that_is_both_log_and_sheet_counts_once(tablee):
    logs_alone = tablee("referee", "standings", *sorted(LOGS.glob("*.log")), "--json")
    sheets_alone = tablee("referee", "standings", *sorted(LOGS.glob("*.yaml")), "--json")
    both = tablee("referee", "standings", LOGS, LOGS / "le18.log", "--json")
    assert both.json["games"] == 3
    assert both.json == logs_alone.json == sheets_alone.json


def test_a_sheet_corrected_after_its_log_counts_in_its_place(tablee):
    shutil.copy(LOGS / "place.log", "evening.log")
    sheet = yaml.safe_load((LOGS / "place.yaml").read_text(encoding="utf-8"))
    before = tablee("referee", "standings", ".", "--json")
    loser = next(name for name in sheet["defi"] if name != before.json["players"][0]["name"])
    sheet.pop("bluff", None)
    for name, entry in sheet["defi"].items():
        entry["answers"] = [{"mode": "cash", "right": name == loser}] * 6
    Path("evening-game-1.yaml").write_text(yaml.safe_dump(sheet, sort_keys=False), encoding="utf-8")
    run = tablee("referee", "standings", ".", "--json")
    assert (run.json["games"], run.codes, ranked(run)[0]) == (1, ["sheet-differs-from-log"], (loser, 1, 1))


def test_a_bad_file_is_named_and_left_out(tablee, season):
    Path("season/4.yaml").write_text("format: 1\ngame: place\ndefi: [\n", encoding="utf-8")
    Path("season/5.log").write_bytes((LOGS / "le18.log").read_bytes() + b"- move: [oops\n")
    run = tablee("referee", "standings", "season", "missing.yaml", "--json")
    assert (run.status, run.json["games"]) == (1, 4)
    assert {Path(problem["file"]).name for problem in run.json["problems"]} == {"4.yaml", "5.log", "missing.yaml"}
    assert "log-left-out" in run.codes


def test_unfinished_games_and_copies_are_told(tablee, season):
    Path("season/begun.yaml").write_text("format: 1\ngame: place\nchampion: Zoé\n", encoding="utf-8")
    shutil.copy("season/2.yaml", "season/copy.yaml")
    run = tablee("referee", "standings", "season", "--json")
    assert (run.status, run.json["games"], run.codes) == (0, 5, ["game-not-finished", "same-result"])


def test_decks_and_tables_of_results_in_the_folder_are_passed_over(tablee, season, examples):
    shutil.copy(examples / "deck.yaml", "season")
    assert tablee("referee", "score", "season/1.yaml", "--csv", "season/one.csv").status == 0
    assert tablee("referee", "standings", "season", "--csv", "season/all.csv").status == 0
    run = tablee("referee", "standings", "season", "--json")
    assert (run.json["games"], run.codes) == (4, [])


def test_nothing_to_rank_is_an_error_and_writes_nothing(tablee):
    run = tablee("referee", "standings", ".", "--pdf", "out.pdf", "--json")
    assert (run.status, run.codes, Path("out.pdf").exists()) == (1, ["no-finished-game"], False)


def test_a_sheet_is_never_replaced_by_the_standings(tablee, season):
    before = Path("season/1.yaml").read_bytes()
    assert tablee("referee", "standings", "season", "--csv", "season/1.yaml", "--force").status
    assert Path("season/1.yaml").read_bytes() == before


def test_the_table_the_csv_and_the_page_agree(tablee, season, examples):
    quiz("season/11.yaml", "Ana", "=1+1", "Ana")
    run = tablee("referee", "standings", "season", examples / "journee.yaml", "--csv", "s.csv", "--pdf", "s.pdf")
    assert "All games: 6 games" in run.out
    rows = list(csv.DictReader(Path("s.csv").read_text(encoding="utf-8-sig").splitlines(), delimiter=";"))
    assert [(row["player"], row["wins"]) for row in rows if row["game"] == "place"][:2] == [("Ana", "4"), ("Zoé", "1")]
    assert "'=1+1" in [row["player"] for row in rows]
    (page,) = page_texts("s.pdf")
    assert squeezed("1 Ana 5 4 2 75 % de 12") in squeezed(page)


def test_a_crowd_with_long_names_stays_on_one_page(tablee):
    for number in range(30):
        names = [f"Marie-Bénédicte de la Tour du Pin {letter}{number}" for letter in "AB"]
        quiz(f"{number}.yaml", *names, names[0])
    assert tablee("referee", "standings", ".", LOGS, "--pdf", "s.pdf").status == 0
    (page,) = page_texts("s.pdf")
    assert "autres" in page


def test_the_page_holds_the_figures_of_a_very_long_season(tablee):
    modes = ("duo", "carre", "cash", "super_cash")
    career = [Appearance(True, {f"{mode} {what}": 6 for mode in modes for what in ("right", "tried")})] * 2_000
    ranking = Ranking("place", "Quiz", len(career), rank([{"Ana": each} for each in career], statistics))
    Path("s.pdf").write_bytes(season_as_pdf(Season((), ranking, [ranking]), None, []))
    (page,) = page_texts("s.pdf")
    assert squeezed("100 % de 12 000") in squeezed(page)


def test_the_page_in_english_has_the_games_english_title(tablee, season):
    assert tablee("referee", "standings", "season", "--pdf", "s.pdf", "--edition", "en").status == 0
    assert "EveryoneWants" in squeezed(page_texts("s.pdf")[0])
