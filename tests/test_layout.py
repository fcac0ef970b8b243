"""What import-linter cannot say about the shape of the source."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

SOURCES = sorted((Path(__file__).parents[1] / "skirmish").rglob("*.py"))
NODES = [(path, node) for path in SOURCES for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("skirmish", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_no_folder_has_more_than_fifteen_files():
    assert max(Counter(path.parent for path in SOURCES).values()) <= 15


def test_no_two_classes_share_a_name():
    names = Counter(node.name for _, node in NODES if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_generator_stops_with_the_table_in_a_supposed_state():
    def supposes(node):
        return isinstance(node, ast.With) and "supposing" in ast.unparse(node.items[0])

    for path, function in NODES:
        if isinstance(function, ast.FunctionDef) and function.name != "supposing":
            inside = [each for block in filter(supposes, ast.walk(function)) for each in ast.walk(block)]
            assert not any(isinstance(each, ast.Yield | ast.YieldFrom) for each in inside), (
                path,
                function.name,
            )
