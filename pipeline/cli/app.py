"""The tree of commands, with their examples.

It is built for each run, once the language is chosen. Start-up is most of a short command's time, so only the command
that is named is loaded, and that imports the rest of the product only when it runs.
"""

import os
import re
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from importlib import import_module
from typing import Annotated

import typer
from typer._click.core import Command, Context
from typer._click.exceptions import NoArgsIsHelpError, UsageError
from typer.core import TyperCommand, TyperGroup

from pipeline.cli import language, messages, options, terminal
from pipeline.cli.language import say
from pipeline.cli.options import option
from pipeline.problems import Phrase


class _Command:
    """`function` is the name of a function in its group's module."""

    def __init__(self, function: str, summary: Phrase, *examples: str) -> None:
        self.function, self.summary, self.examples = function, summary, examples
        self.name = function.removesuffix("_")


class _Group:
    """Commands whose functions are in one `module` of this folder."""

    def __init__(self, module: str, summary: Phrase, example: str, *commands: _Command) -> None:
        self.module, self.summary, self.example, self.commands = module, summary, example, commands


class _TranslatedHelp(Command):
    def get_help(self, ctx: Context) -> str:
        return _translated(super().get_help(ctx), messages.TYPER_HELP_IN_FRENCH)


class _TranslatedCommand(_TranslatedHelp, TyperCommand):
    pass


class _TranslatedGroup(_TranslatedHelp, TyperGroup):
    pass


_TABLEE = _Group(
    "project_commands",
    messages.TABLEE_HELP,
    "tablee build place",
    _Command("init", messages.INIT_HELP, "tablee init mon-jeu", "tablee init mon-quiz --brand"),
    _Command(
        "preview",
        messages.PREVIEW_HELP,
        "tablee preview",
        "tablee preview animaux.yaml --port 8080",
        "tablee preview mon-jeu --edition en",
    ),
    _Command(
        "build",
        messages.BUILD_HELP,
        "tablee build place",
        "tablee build animaux.yaml --card D012",
        "tablee build le18 --profile press --icc presse.icc",
    ),
    _Command("simulate", messages.SIMULATE_HELP, "tablee simulate le18 --players 4 --level 2 --chart le18.svg"),
)
_DECK = _Group(
    "deck_commands",
    messages.DECK_HELP,
    "deck validate animaux.yaml",
    _Command("validate", messages.VALIDATE_HELP, "deck validate animaux.yaml --fix"),
    _Command("import_", messages.IMPORT_HELP, "deck import questions.xlsx --round defi --out animaux.yaml"),
    _Command(
        "add",
        messages.ADD_HELP,
        "deck add animaux.yaml",
        'deck add animaux.yaml --theme Oiseaux --text "Quel oiseau hulule ?" --answer "Le hibou" '
        '--wrong "Le merle" --wrong "La pie" --wrong "Le coq"',
    ),
    _Command("export", messages.EXPORT_HELP, "deck export animaux.yaml --out animaux.xlsx"),
    _Command("stats", messages.STATS_HELP, "deck stats animaux.yaml"),
    _Command("schema", messages.SCHEMA_HELP, "deck schema sheet --game le18", "deck schema --out schemas"),
)
_REFEREE = _Group(
    "referee_commands",
    messages.REFEREE_HELP,
    "tablee referee score partie.yaml",
    _Command(
        "score",
        messages.SCORE_HELP,
        "tablee referee score partie.yaml --deck animaux.yaml",
        "tablee referee score partie.xlsx --pdf resultats.pdf",
    ),
    _Command(
        "standings",
        messages.STANDINGS_HELP,
        "tablee referee standings build/games",
        "tablee referee standings saison/ --pdf classement.pdf",
    ),
    _Command(
        "new",
        messages.NEW_HELP,
        "tablee referee new journee --players Ana,Bob --out partie.yaml",
        "tablee referee new le18 --level 2 --format xlsx",
        "tablee referee new place --ask",
    ),
    _Command("scan", messages.SCAN_HELP, "tablee referee scan photos/ --out partie.yaml --card C007 --champion Zoé"),
    _Command("keep", messages.KEEP_HELP, "tablee referee keep"),
    _Command(
        "play", messages.PLAY_HELP, "tablee referee play journee", "tablee referee play le18 --players Ana,Bob --draw"
    ),
    _Command("serve", messages.SERVE_HELP, "tablee referee serve place --lan"),
)


def call(program: str, arguments: Sequence[str]) -> int:
    """Runs the command that the arguments name, and gives its exit status."""
    # A shell that asks for completions gives its words in the environment.
    is_completing = f"_{program.upper()}_COMPLETE" in os.environ
    app = application(program, None if is_completing else arguments)
    try:
        return app(arguments, prog_name=program, standalone_mode=False) or 0
    except NoArgsIsHelpError as failure:
        failure.show()
        return 2
    except UsageError as failure:
        _explain(failure)
        return 2
    except typer.Abort:
        return 1


def application(program: str, only: Collection[str] | None = None) -> typer.Typer:
    """The program `deck`, or `tablee`, which has it as a group. With `only`, other commands are merely listed."""
    if program == "deck":
        app = _typer_of(_DECK, only, top=True)
    else:
        app = _typer_of(_TABLEE, only, top=True)
        app.add_typer(_typer_of(_DECK, only, top=False), name="deck")
        app.add_typer(_typer_of(_REFEREE, only, top=False), name="referee")
    options.translate_help()
    return app


def _typer_of(group: _Group, only: Collection[str] | None, *, top: bool) -> typer.Typer:
    app = typer.Typer(
        cls=_TranslatedGroup,
        help=say(group.summary),
        epilog=_epilog([group.example]),
        no_args_is_help=True,
        add_completion=top,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    if top:
        app.callback()(_global_options)
    for command in group.commands:
        function: Callable[..., None] = _not_loaded
        if only is None or command.name in only:
            function = getattr(import_module(f"{__package__}.{group.module}"), command.function)
        summary, epilog = say(command.summary), _epilog(command.examples)
        # Without `short_help`, the list of commands cuts each summary at the end of its line.
        listed = summary.partition("\n\n")[0]
        app.command(command.name, cls=_TranslatedCommand, help=summary, short_help=listed, epilog=epilog)(function)
    return app


def _not_loaded() -> None:
    """Stands for a command that the arguments do not name, and that therefore cannot run."""


def _epilog(examples: Sequence[str]) -> str:
    # Typer does not rewrap a paragraph that begins with \b.
    return "\b\n" + "\n  ".join([say(messages.EXAMPLE), *examples])


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"tablee {version('tablee')}")
        raise typer.Exit


def _global_options(
    lang: Annotated[str, option("--lang", messages.LANG_HELP, "fr|en")] = "",
    version: Annotated[bool, option("--version", messages.VERSION_HELP, callback=_show_version, is_eager=True)] = False,
) -> None:
    """Declares, for help and completion, what has been dealt with before any command runs."""


def _explain(failure: UsageError) -> None:
    """Says what is wrong with a call, in the current language."""
    terminal.warn(_translated(failure.format_message(), messages.TYPER_IN_FRENCH))
    if failure.ctx:
        print(terminal.safe(messages.SEE_HELP(command=failure.ctx.command_path)), file=sys.stderr)


def _translated(typers_text: str, in_french: Mapping[str, str]) -> str:
    if language.current() == "fr":
        for pattern, words in in_french.items():
            typers_text = re.sub(pattern, words, typers_text)
    return typers_text
