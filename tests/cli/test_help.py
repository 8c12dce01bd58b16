"""Help, version and completion."""

import re
import shlex
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from typer.main import get_command

from pipeline.cli.app import application
from tests.conftest import ROOT as CHECKOUT

ROOT = get_command(application("tablee"))


def commands(command=ROOT, path=()):
    yield path
    for name, child in getattr(command, "commands", {}).items():
        yield from commands(child, (*path, name))


def flags_known_after(words):
    command = ROOT
    for word in words:
        command = getattr(command, "commands", {}).get(word, command)
    assert not hasattr(command, "commands"), words
    return {flag for parameter in (*ROOT.params, *command.params) for flag in parameter.opts}


@pytest.mark.parametrize("path", list(commands()), ids=" ".join)
@pytest.mark.parametrize(("language", "heading"), [("en", "Example:"), ("fr", "Exemple :")])
def test_each_help_has_an_example_with_real_flags(tablee, path, language, heading):
    run = tablee("--lang", language, *path, "--help")
    examples = run.out.replace("\xa0", " ").partition(heading)[2].replace("\\\n", "").strip().splitlines()
    assert (run.status, bool(examples)) == (0, True)
    for line in examples:
        program, *words = shlex.split(line)
        words = ["deck", *words] if program == "deck" else words
        assert tuple(words[: len(path)]) == path
        assert {word for word in words if word.startswith("--")} <= flags_known_after(words)


def test_options_and_arguments_are_explained_in_the_language_of_each_run(tablee):
    for language, texts in (("fr", ("Seulement afficher", "Jeux, fichiers")), ("en", ("Only print", "Games, files"))):
        out = tablee("--lang", language, "preview", "--help").out
        assert all(text in out for text in texts)


@pytest.mark.parametrize("path", [(), ("deck",), ("referee",)], ids=" ".join)
def test_no_summary_is_cut_in_a_list_of_commands(tablee, path):
    assert "..." not in tablee("--lang", "fr", *path, "--help").out.partition("  -h, --help")[2]


@pytest.mark.parametrize(
    ("arguments", "loaded"), [(["--help"], []), (["deck", "add", "--help"], ["pipeline.cli.deck_commands"])]
)
def test_help_loads_only_the_command_named_and_nothing_that_it_runs(arguments, loaded):
    script = f"import sys; from pipeline import cli; cli.run({arguments}); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=CHECKOUT, check=True)
    modules = done.stderr.split()
    assert [name for name in modules if name.endswith("_commands") or name == "pipeline.project"] == loaded


@pytest.mark.parametrize("path", [(), ("referee",), ("referee", "play")])
def test_typers_own_words_are_in_french_too(tablee, path):
    english = r"Usage:|Options:|Commands|Arguments:|required|Show |Install |shell"
    assert re.search(english, tablee(*path, "--help").out)
    french = tablee("--lang", "fr", *path, "--help").out
    assert "Afficher cette aide." in french
    assert not re.search(english, french)


def test_the_list_of_commands_gives_each_its_first_paragraph_whole(tablee):
    listed = " ".join(tablee("deck", "--help").out.split())
    assert "the places of the answers." in listed
    assert "Kahoot" in tablee("deck", "import", "--help").out
    assert "Kahoot" not in listed


def test_version(tablee):
    assert tablee("--version").out == f"tablee {version('tablee')}\n"


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("referee s", ["score", "standings", "scan", "serve"]),
        ("deck validate --st", ["--strict"]),
        ("referee play j", ["journee"]),
        ("build l", ["le18"]),
        ("build p", []),
    ],
)
def test_completion_offers_commands_flags_and_games_and_leaves_files_to_the_shell(tablee, monkeypatch, typed, offered):
    Path("proverbes.yaml").touch()
    monkeypatch.setenv("_TABLEE_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"tablee {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert tablee().out.split() == offered
