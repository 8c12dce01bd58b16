"""What Jinja would drop in silence from a template that extends another."""

import re
from collections.abc import Callable, Iterator

from jinja2 import nodes

from pipeline.layout import limits, messages
from pipeline.layout.error import LayoutError
from pipeline.problems import did_you_mean

_BLANK = re.compile(r"(?:\s|<!--.*?-->)*+", re.DOTALL)


def dropped_content(
    template: nodes.Template, parsed: Callable[[str], nodes.Template | None]
) -> Iterator[tuple[int, LayoutError]]:
    """Each block that no ancestor has, and whatever is outside the blocks, with its line."""
    family = [template]
    while name := _parent_name(family[-1]):
        parent = parsed(name) if len(family) <= limits.NESTING else None
        if parent is None:
            return
        family.append(parent)
    if len(family) == 1 or family[-1].find(nodes.Extends):
        return
    blocks = [block.name for ancestor in family[1:] for block in ancestor.find_all(nodes.Block)]
    called = {
        access.attr
        for member in family
        for access in member.find_all(nodes.Getattr)
        if isinstance(access.node, nodes.Name) and access.node.name == "self"
    }
    for node in _outermost(template):
        if isinstance(node, nodes.Block):
            if node.name not in (*blocks, *called):
                offer = did_you_mean(node.name, dict.fromkeys(blocks))
                yield node.lineno, LayoutError(messages.UNKNOWN_BLOCK, name=node.name, offer=offer)
        elif not isinstance(node, nodes.TemplateData):
            yield node.lineno, LayoutError(messages.OUTSIDE_BLOCKS)
        elif (blank := _BLANK.match(node.data)) and blank.end() < len(node.data):
            yield node.lineno + blank[0].count("\n"), LayoutError(messages.OUTSIDE_BLOCKS)


def _parent_name(template: nodes.Template) -> str | None:
    """Only a plain name can be followed before the template is filled."""
    for node in template.body:
        if isinstance(node, nodes.Extends) and isinstance(node.template, nodes.Const):
            return str(node.template.value)
    return None


def _outermost(parent: nodes.Node) -> Iterator[nodes.Node]:
    """The blocks, and the parts of the output, that are in no block or macro."""
    for node in parent.iter_child_nodes():
        if isinstance(node, nodes.Block):
            yield node
        elif isinstance(node, nodes.Output):
            yield from node.nodes
        elif isinstance(node, nodes.If | nodes.For | nodes.With):
            yield from _outermost(node)
