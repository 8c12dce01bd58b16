"""How a command declares an option or an argument, and those that several commands take."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer.models import ParameterInfo

from pipeline import games
from pipeline.cli import messages
from pipeline.cli.language import say
from pipeline.problems import Localised

_HELP: dict[ParameterInfo, Localised] = {}


def option(flag: str, help: Localised, metavar: str | None = None, **settings: Any) -> Any:
    """The help names the default, in the user's language, so Typer does not."""
    declared = typer.Option(flag, metavar=metavar, show_default=False, **settings)
    _HELP[declared] = help
    return declared


def argument(metavar: str, help: Localised, **settings: Any) -> Any:
    declared = typer.Argument(metavar=metavar, show_default=False, **settings)
    _HELP[declared] = help
    return declared


def translate_help() -> None:
    """Gives every option and argument its help, in the current language. They are declared before it is known."""
    for declared, help in _HELP.items():
        declared.help = say(help)


def _complete_target(incomplete: str) -> list[str]:
    """The games that a word may be the start of. With none, or if it starts a file's name, the shell lists files."""
    from pipeline.project.workspace import Workspace

    if not incomplete or any(path.name.startswith(incomplete) for path in Path().iterdir()):
        return []
    return [name for name in Workspace.find().game_names() if name.startswith(incomplete)]


Game = Annotated[str, argument("GAME", messages.GAME_HELP(games=games.names()), autocompletion=games.names)]
Paths = Annotated[list[str] | None, argument("[PATH]...", messages.TARGETS_HELP, autocompletion=_complete_target)]
Targets = Annotated[
    list[str] | None, argument("[GAME|PATH]...", messages.TARGETS_HELP, autocompletion=_complete_target)
]

Json = Annotated[bool, option("--json", messages.JSON_HELP)]
Strict = Annotated[bool, option("--strict", messages.STRICT_HELP)]
Force = Annotated[bool, option("--force", messages.FORCE_HELP)]
Level = Annotated[int | None, option("--level", messages.LEVEL_HELP, "N")]
HouseRules = Annotated[list[str] | None, option("--option", messages.OPTION_HELP, "NAME=VALUE")]

Decks = Annotated[list[str] | None, option("--deck", messages.DECKS_HELP, "PATH")]
Packs = Annotated[list[str] | None, option("--pack", messages.PACK_HELP, "NAME")]
Categories = Annotated[list[str] | None, option("--category", messages.CATEGORY_HELP, "NAME")]
Difficulties = Annotated[list[str] | None, option("--difficulty", messages.DIFFICULTY_HELP, "1-5")]
Prefer = Annotated[list[str] | None, option("--prefer", messages.PREFER_HELP, "PATH")]
