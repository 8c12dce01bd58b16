"""Art in other paint: for a mask, a tint, a shadow or a brand."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache

from pipeline.layout.scene import WHITE, Colour, Compositing, Group, Image, Item, Paint, Path, PlacedText, Rect, walk
from pipeline.layout.scene.geometry import CURVE, bounds_of, rectangle
from pipeline.layout.scene.items import DIE_ROLES, Role


@lru_cache(maxsize=256)
def mask_of(art: Group, frame: Rect, *, dark_shows: bool = False) -> Group:
    """White where a picture is, or, for one that has no clear part, where it is light."""
    from pipeline.layout.pictures.bitmap import alpha_of, greys_of

    def grey(colour: Colour) -> Colour:
        level = round(0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue)
        level = 255 - level if dark_shows else level
        return Colour(level, level, level, colour.alpha)

    if _fills(art, frame):
        items = _repainted([art], grey, lambda image: greys_of(image, inverted=dark_shows))
    else:
        items = _repainted([art], lambda colour: WHITE.faded(colour.alpha), lambda image: alpha_of(image) or image)
    return Group(items)


@lru_cache(maxsize=256)
def tinted(art: Group, frame: Rect, paint: Paint) -> Group:
    """A picture's shape in one paint. Of a picture that has no clear part, the shape is what is dark."""
    is_drawing = all(isinstance(item, Path) for item, _ in walk([art]))
    if isinstance(paint, Colour) and paint.opaque and is_drawing and not _fills(art, frame):
        return Group(silhouette([art], paint), shared=True)
    through = Compositing(mask=(mask_of(art, frame, dark_shows=True),))
    return Group((Path(rectangle(frame), paint),), shared=True, compositing=through)


@lru_cache(maxsize=32)
def recoloured(art: Group, colours: tuple[tuple[str, str], ...]) -> Group:
    """A drawing in which the first colour of each pair, written `#rrggbb`, gives way to the second."""
    new = {old: Colour.parse(colour) for old, colour in colours}
    items = _repainted(art.items, lambda own: new[own.hex].faded(own.alpha) if own.hex in new else own, lambda own: own)
    return replace(art, items=items)


def silhouette(items: Iterable[Item], colour: Colour, role: Role = "art") -> tuple[Item, ...]:
    """All that they print as paths of one colour, each as see-through as it was."""
    from pipeline.layout.pictures.bitmap import alpha_of

    def flat(image: Image) -> Item:
        whole, alpha = Path(rectangle(image.rect), colour, role=role), alpha_of(image)
        return Group((whole,), compositing=Compositing(mask=(alpha,))) if alpha else whole

    return _repainted(items, lambda own: colour.faded(own.alpha), flat, role)


def _repainted(
    items: Iterable[Item], colour: Callable[[Colour], Colour], image: Callable[[Image], Item], role: Role = "art"
) -> tuple[Item, ...]:
    """Texts become paths. Fields and die lines are left out."""
    groups: dict[Group, Group] = {}

    def repaint(item: Item) -> Item:
        if isinstance(item, PlacedText):
            from pipeline.layout.scene.letters import letters_of

            item = Path(letters_of(item), item.colour)
        if isinstance(item, Path):
            stroke = None
            if item.stroke and item.role not in DIE_ROLES:
                stroke = item.stroke._replace(colour=item.stroke.colour.mapped(colour))
            return item._replace(fill=item.fill and item.fill.mapped(colour), stroke=stroke, role=role)
        if isinstance(item, Group):
            if item not in groups:
                compositing = item.compositing and item.compositing._replace(blend="normal")
                groups[item] = replace(item, items=tuple(map(repaint, item.items)), compositing=compositing)
            return groups[item]
        return image(item) if isinstance(item, Image) else Path(())

    return tuple(map(repaint, items))


def _fills(art: Group, frame: Rect) -> bool:
    """Whether a picture has no clear part: it is opaque pixels, or it is drawn on a plain rectangle of its own size."""
    from pipeline.layout.pictures.bitmap import alpha_of

    for ground, transform in walk([art]):
        if isinstance(ground, Image):
            return alpha_of(ground) is None
        if not isinstance(ground, Path) or ground.fill is None or not ground.fill.opaque:
            return False
        outline = transform.outline(ground.outline)
        box = bounds_of(outline)
        corners = {step[1:] for step in outline if step[0] != CURVE and len(step) > 1}
        is_upright = len(corners) == 4 and len({x for x, _ in corners}) == len({y for _, y in corners}) == 2
        return is_upright and box.holds(frame, frame.width / 1000)
    return False
