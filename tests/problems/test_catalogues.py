import ast
from collections import Counter

from tests.conftest import ROOT


def test_no_phrase_is_hidden_by_a_later_one_of_the_same_name():
    catalogues = sorted((ROOT / "pipeline").rglob("messages.py"))
    assert catalogues
    for path in catalogues:
        names = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Name))
        assigned = Counter(name.id for name in names if isinstance(name.ctx, ast.Store) and name.id.isupper())
        assert [name for name, times in assigned.items() if times > 1] == [], path
