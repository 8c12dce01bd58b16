import shutil
import subprocess
from pathlib import Path

import pytest
from openpyxl import Workbook

from pipeline.project import workspace


@pytest.mark.parametrize(
    ("call", "english", "french"),
    [
        ("build --papr a4", "No such option: --papr", "Option inconnue : --papr (options proches : --"),
        ("buid", "No such command 'buid'", "Commande inconnue : 'buid'. Vouliez-vous dire 'build' ?"),
        ("referee score", "Missing argument", "Il manque l'argument"),
        ("deck export", "Missing option", "Il manque l'option '--out'"),
        ("deck export --out", "requires an argument", "L'option '--out' demande une valeur"),
        ("build --strict=oui", "does not take a value", "L'option '--strict' ne prend pas de valeur"),
        ("init a b", "extra argument", "des arguments en trop (b)"),
        ("simulate le18 --games x", "not a valid", "pour '--games' : 'x' n'est pas un nombre entier."),
    ],
)
def test_a_wrong_call_is_explained_in_either_language(tablee, call, english, french):
    for language, words in (("en", english), ("fr", french)):
        run = tablee("--lang", language, *call.split())
        assert (run.status, run.out) == (2, "")
        assert words in run.err


def test_help_and_version(tablee):
    assert [tablee(*call).status for call in ([], ["deck"], ["-h"], ["--version"])] == [2, 2, 0, 0]
    assert "referee" in tablee().err


@pytest.mark.parametrize("command", ["deck validate", "build"])
def test_a_workbook_in_place_of_a_deck_is_sent_to_import(tablee, command):
    Workbook().save("questions.xlsx")
    run = tablee(*command.split(), "questions.xlsx", "--json")
    assert (run.status, run.codes) == (1, ["not-text"])
    assert "deck import" in run.json["problems"][0]["hint"]


def test_a_deck_named_without_its_suffix_is_offered(tablee):
    Path("animaux.yaml").touch()
    assert "Did you mean “animaux.yaml”?" in tablee("build", "animaux", "--json").json["problems"][0]["hint"]


def test_validating_nothing_outside_a_project_says_whose_files_were_checked(tablee, monkeypatch, tmp_path):
    assert tablee("init", "jam", "--empty").status == 0
    monkeypatch.setattr(workspace, "INSTALLED", tmp_path / "jam")
    assert "Those are the installed games" in tablee("deck", "validate").out
    assert "installed" not in tablee("deck", "validate", "jam").out
    monkeypatch.chdir("jam")
    assert "installed" not in tablee("deck", "validate").out


@pytest.mark.parametrize("command", ["referee play", "simulate"])
def test_a_game_that_has_only_a_pad_is_sent_to_the_commands_that_take_one(tablee, monkeypatch, command):
    tablee("init", "jam")
    monkeypatch.chdir("jam")
    run = tablee(*command.split(), "jam")
    assert run.status == 2
    assert "tablee referee new jam --ask" in " ".join(run.err.split())


@pytest.mark.skipif(not shutil.which("sh"), reason="needs a POSIX shell")
@pytest.mark.parametrize(
    "name", ["été.yaml", "l'été.yaml", "partie (2).yaml", "a&b.yaml", "à 2 $ou.yaml", 'le "18".yaml']
)
def test_the_command_offered_next_can_be_pasted_in_a_shell(tablee, name):
    typed = tablee("referee", "new", "journee", "--out", name).out.partition("tablee referee score ")[2]
    assert subprocess.run(["sh", "-c", f"printf %s {typed}"], capture_output=True, check=False).stdout.decode() == name
