"""The tree of commands, with their examples.

It is built for each run, once the language is chosen. A command imports the rest of the product only when it runs, so
that help is quick.
"""

import re
import sys
from collections.abc import Callable, Sequence
from typing import Annotated

import typer
from typer._click.exceptions import NoArgsIsHelpError, UsageError

from pipeline.cli import deck_commands, messages, options, project_commands, referee_commands, terminal
from pipeline.cli.language import say
from pipeline.cli.options import option
from pipeline.problems import Phrase, in_two_languages


def call(program: str, arguments: Sequence[str]) -> int:
    """Runs the command that the arguments name, and gives its exit status."""
    try:
        return application(program)(arguments, prog_name=program, standalone_mode=False) or 0
    except NoArgsIsHelpError as failure:
        failure.show()
        return 2
    except UsageError as failure:
        _explain(failure)
        return 2
    except typer.Abort:
        return 1


def application(program: str) -> typer.Typer:
    """The program `deck`, or `tablee`, which has it as a group."""
    options.translate_help()
    if program == "deck":
        return _deck_group(top=True)
    app = _group(messages.TABLEE_HELP, "tablee build place", top=True)
    _add(app, project_commands.init, messages.INIT_HELP, "tablee init mon-jeu", "tablee init mon-quiz --from place")
    _add(
        app,
        project_commands.preview,
        messages.PREVIEW_HELP,
        "tablee preview",
        "tablee preview animaux.yaml --port 8080",
    )
    _add(
        app,
        project_commands.build,
        messages.BUILD_HELP,
        "tablee build place",
        "tablee build animaux.yaml --card D012",
        "tablee build le18 --profile press --icc presse.icc",
    )
    _add(
        app,
        project_commands.simulate,
        messages.SIMULATE_HELP,
        "tablee simulate le18 --players 4 --level 2 --chart le18.svg",
    )
    app.add_typer(_deck_group(top=False), name="deck")
    app.add_typer(_referee_group(), name="referee")
    return app


def _deck_group(*, top: bool) -> typer.Typer:
    app = _group(messages.DECK_HELP, "deck validate animaux.yaml", top=top)
    _add(app, deck_commands.validate, messages.VALIDATE_HELP, "deck validate animaux.yaml --fix")
    _add(app, deck_commands.import_, messages.IMPORT_HELP, "deck import questions.xlsx --round defi --out animaux.yaml")
    _add(
        app,
        deck_commands.add,
        messages.ADD_HELP,
        "deck add animaux.yaml",
        'deck add animaux.yaml --theme Oiseaux --text "Quel oiseau hulule ?" --answer "Le hibou" '
        '--wrong "Le merle" --wrong "La pie" --wrong "Le coq"',
    )
    _add(app, deck_commands.export, messages.EXPORT_HELP, "deck export animaux.yaml --out animaux.xlsx")
    _add(app, deck_commands.stats, messages.STATS_HELP, "deck stats animaux.yaml")
    _add(app, deck_commands.schema, messages.SCHEMA_HELP, "deck schema sheet --game le18", "deck schema --out schemas")
    return app


def _referee_group() -> typer.Typer:
    app = _group(messages.REFEREE_HELP, "tablee referee score partie.yaml", top=False)
    _add(
        app,
        referee_commands.score,
        messages.SCORE_HELP,
        "tablee referee score partie.yaml --deck animaux.yaml",
        "tablee referee score partie.xlsx --pdf resultats.pdf",
    )
    _add(
        app,
        referee_commands.standings,
        messages.STANDINGS_HELP,
        "tablee referee standings build/games",
        "tablee referee standings saison/ --pdf classement.pdf",
    )
    _add(
        app,
        referee_commands.new,
        messages.NEW_HELP,
        "tablee referee new journee --players Ana,Bob --out partie.yaml",
        "tablee referee new le18 --level 2 --format xlsx",
        "tablee referee new place --ask",
    )
    _add(
        app,
        referee_commands.scan,
        messages.SCAN_HELP,
        "tablee referee scan photos/ --out partie.yaml --card C007 --champion Zoé",
    )
    _add(app, referee_commands.keep, messages.KEEP_HELP, "tablee referee keep")
    _add(
        app,
        referee_commands.play,
        messages.PLAY_HELP,
        "tablee referee play journee",
        "tablee referee play le18 --players Ana,Bob --draw",
    )
    _add(app, referee_commands.serve, messages.SERVE_HELP, "tablee referee serve place --lan")
    return app


def _group(summary: Phrase, example: str, *, top: bool) -> typer.Typer:
    group = typer.Typer(
        help=say(summary),
        epilog=_epilog([example]),
        no_args_is_help=True,
        add_completion=top,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    if top:
        group.callback()(_global_options)
    return group


def _add(group: typer.Typer, command: Callable[..., None], summary: Phrase, *examples: str) -> None:
    name = command.__name__.removesuffix("_")
    # Without `short_help`, the list of commands cuts each summary at the end of its line.
    group.command(name, help=say(summary), short_help=say(summary), epilog=_epilog(examples))(command)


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
    english = french = failure.format_message()
    for pattern, words in messages.TYPER_IN_FRENCH.items():
        french = re.sub(pattern, words, french)
    terminal.warn(in_two_languages(english, french))
    if failure.ctx:
        print(terminal.safe(messages.SEE_HELP(command=failure.ctx.command_path)), file=sys.stderr)
