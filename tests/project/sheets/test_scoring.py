import subprocess
import sys


def test_a_sheet_in_yaml_loads_neither_the_typesetter_nor_the_readers_of_tables(examples):
    """Start-up is most of the time that scoring one sheet takes."""
    script = "import sys, pipeline; (one,) = pipeline.score(sys.argv[1]); print(*one.winners, *sys.modules)"
    run = subprocess.run([sys.executable, "-c", script, examples / "journee.yaml"], capture_output=True, check=True)
    winner, *modules = run.stdout.decode().split()
    assert winner == "Ana"
    assert {"pipeline.layout.scene", "pipeline.files.tables"}.isdisjoint(modules)
