"""The project's chores: `nox -l` lists them."""

import nox

nox.options.sessions = ["lint", "types", "tests"]
nox.options.reuse_venv = "yes"


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests."""
    session.install("-e", ".[test]")
    session.run("pytest", "-n", "auto", *session.posargs)


@nox.session(reuse_venv=False)
def oldest(session: nox.Session) -> None:
    """Run the tests with the oldest version of each dependency that pyproject.toml allows."""
    session.install("uv")
    session.run("uv", "pip", "install", "--resolution", "lowest-direct", "-e", ".[test]")
    session.run("pytest", "-n", "auto", *session.posargs)


@nox.session
def lint(session: nox.Session) -> None:
    """Check style, formatting and the direction of imports."""
    session.install("-e", ".[lint]")
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("lint-imports")


@nox.session
def types(session: nox.Session) -> None:
    """Check the source with mypy, strictly."""
    session.install("-e", ".[lint,scan]")
    session.run("mypy")


@nox.session
def build(session: nox.Session) -> None:
    """Print every game into build/."""
    session.install("-e", ".")
    session.run("tablee", "build", *session.posargs)


@nox.session
def bench(session: nox.Session) -> None:
    """Time whole commands against their targets, as installed from a wheel. Groups may be named after `--`."""
    session.install(".[bench]")
    session.install("--force-reinstall", "--no-deps", ".")
    session.run("python", "-m", "tools.bench", *session.posargs)


@nox.session
def snapshot(session: nox.Session) -> None:
    """Compare all that users see with the last commit, or with `-- --against REVISION`."""
    session.install("-e", ".[test]")
    session.run("python", "-m", "tools.snapshot", *session.posargs)


@nox.session
def fuzz(session: nox.Session) -> None:
    """Fuzz our parsers for far longer than the tests do."""
    session.install("-e", ".[test]")
    session.run("pytest", "-n", "auto", "-k", "fuzz", *session.posargs, env={"TABLEE_FUZZ": "20000"})


@nox.session
def docs(session: nox.Session) -> None:
    """Make the README's gallery from the real output, and the list of problem codes from the source."""
    session.install("-e", ".[test]")
    session.run("python", "-m", "tools.gallery")
    session.run("python", "-m", "tools.problem_codes")
