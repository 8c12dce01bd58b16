"""What a profile is given, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from pipeline.layout.words import Words
from pipeline.printing import messages
from pipeline.printing.paper import Leaf
from pipeline.printing.settings import PrintSettings
from pipeline.problems import Problem


@dataclass(frozen=True, slots=True)
class PrintOrder:
    """All that printing needs to know of a job. `stem` is its path in the output folder, with no suffix."""

    stem: str
    title: str
    layout: str
    leaves: Sequence[Leaf]
    tabletop: str = ""
    words: Words = field(default_factory=Words)


@dataclass(frozen=True, slots=True)
class OutputFile:
    """A file, by its path in the output folder, with what the manifest says of its piece on account of it."""

    name: str
    data: bytes
    facts: Mapping[str, object] = field(default_factory=dict)
    warnings: Sequence[Problem] = ()


def for_shop(order: PrintOrder, settings: PrintSettings) -> tuple[Sequence[Leaf], list[Problem]]:
    """Cards as the shop cuts them, with a warning for each size that it does not."""
    shop = settings.shop
    if shop is None or order.layout != "cards":
        return order.leaves, []
    # Backwards, so that each size is left with its first card.
    odd = {leaf.front.trim: leaf for leaf in reversed(order.leaves) if not shop.product_for(leaf.front)}
    sizes = [messages.PRODUCT(name=one.name, width=one.width, height=one.height) for one in shop.products]
    warnings = [
        messages.NO_SUCH_PRODUCT.at(
            leaf.position, card=leaf.id, width=size.width, height=size.height, shop=shop.title, sizes=sizes
        )
        for size, leaf in odd.items()
    ]
    fitted = cache(shop.fitted)
    leaves = []
    for leaf in order.leaves:
        back = fitted(leaf.back, back=True) if leaf.back else None
        leaves.append(replace(leaf, front=fitted(leaf.front, back=False), back=back))
    return leaves, warnings
