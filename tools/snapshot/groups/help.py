"""Every command's help, and what is said of a command that is called wrongly."""

from tools.snapshot import LANGUAGES
from tools.snapshot.transcript import commands

INPUTS = ()
COMMANDS = (
    *("", "init", "preview", "build", "simulate", "deck", "referee"),
    *(f"deck {name}" for name in ("validate", "import", "add", "export", "stats", "schema")),
    *(f"referee {name}" for name in ("score", "standings", "new", "scan", "keep", "play", "serve")),
)
WRONG_CALLS = (
    *("", "--version", "biuld", "deck", "referee", "referee scor", "--nothing", "build --papre a4", "build --paper"),
    *("build --paper a5", "build --profile glossy", "build --offset-x far", "build plaec", "build le18 --shop none"),
    *("referee score", "referee score absent.yaml", "referee new", "referee new chess", "referee play chess"),
    *("referee scan a.jpg", "simulate", "simulate le18 --games many", "simulate le18 --jobs 0", "init a b"),
    *("init a --from chess", "deck import a.csv", "deck export", "deck add", "deck validate absent.yaml"),
    *("deck validate --format xml", "deck schema nothing", "deck schema sheet", "deck stats absent.yaml"),
)


def cases():
    for language in LANGUAGES:
        for command in COMMANDS:
            yield f"{command or 'tablee'} --help {language}", commands, f"{command} --help --lang {language}"
        for command in WRONG_CALLS:
            yield f"usage {command} {language}", commands, f"--lang {language} {command}"
    yield "choice of language", choice_of_language
    yield "other ways to start", other_ways_to_start


def choice_of_language(transcript):
    transcript.run("--lang de")
    for environment in ({"TABLEE_LANG": "fr"}, {"LANG": "fr_FR.UTF-8"}, {"LANG": "fr_FR", "TABLEE_LANG": "en"}):
        transcript.run("referee -h", environment=environment)


def other_ways_to_start(transcript):
    transcript.run("--help", program="deck")
    transcript.run("validate --help", program="deck")
    transcript.run_afresh("--help")
    transcript.run_afresh("referee new --help --lang fr")
