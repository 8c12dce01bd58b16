"""The shades that follow from the quiz's six colours, so that text can be read whatever those are."""

import colorsys
from collections.abc import Mapping
from typing import Any

from pipeline.games.place.rules import Round
from pipeline.layout.scene import BLACK, WHITE, Colour

ART = tuple(f"place/art/{name}.svg" for name in (*Round, "armchair", "cover"))
"""The pictures that take a brand's colours. The characters keep those of their pawns."""
_READABLE = 4.5
"""Contrasts are WCAG's ratios."""
_SHADES = ("main", "on_main", "title_on_main", "on_gold", "glow", "bulb", "heading", "stage", "shadow", "tint")
_NIGHT, _CREAM, _WHITE_TEXT = 10, 15, 3.5


def with_shades(data: dict[str, Any], chosen: Mapping[str, str]) -> dict[str, Any]:
    """The `data` of game.yaml with the chosen colours and their shades, as templates/place/shades.xml lists them.

    If a colour is missing or faulty there, the template that uses it will say so.
    """
    try:
        main = Colour.parse(chosen.get("main", data["night"]))
        gold = Colour.parse(chosen.get("accent", data["gold"]))
        cream = Colour.parse(chosen.get("light", data["cream"]))
        rounds = {name.value: Colour.parse(chosen.get(name, data["rounds"][name]["colour"])) for name in Round}
    except (KeyError, TypeError, AttributeError, ValueError):
        return _with_plain_shades(data)
    night = _apart_from(main, WHITE, _NIGHT) if "main" in chosen else main
    cream = _apart_from(cream, BLACK, _CREAM) if "light" in chosen else cream
    compet = _apart_from(rounds[Round.COMPET], WHITE, _READABLE)
    stage = _apart_from(night, night, 1.8) if "main" in chosen else compet
    glow = _apart_from(gold, night.mixed(stage, 0.6), 4)
    on_main = _ink_on(main, night)
    # Any hue but the game's own would muddy some round's colour.
    shadow = BLACK if "main" in chosen else night
    shades = {
        "main": main,
        "on_main": on_main,
        "title_on_main": gold if gold.contrast(main) >= _WHITE_TEXT else on_main,
        "on_gold": night if night.contrast(gold) >= _READABLE else _ink_on(gold, night),
        "glow": glow,
        "bulb": WHITE if gold.contrast(WHITE) >= 1.4 else night,
        "heading": _apart_from(main, WHITE, _READABLE) if "main" in chosen else compet,
        "stage": stage,
        "shadow": shadow,
        "tint": cream.mixed(glow, 0.12) if chosen.keys() & {"accent", "light"} else Colour.parse("#fff3d9"),
    }
    looks = {
        name: data["rounds"][name] | _round_shades(colour, night, cream, shadow) for name, colour in rounds.items()
    }
    screen = {"night": night, "gold": glow, "cream": cream}
    screen |= {name: _apart_from(colour, WHITE, _READABLE) for name, colour in rounds.items()}
    return data | {
        **_written({"night": night, "gold": gold, "cream": cream}),
        "shades": _written(shades),
        "screen": {name: colour.hex for name, colour in screen.items()},
        "rounds": data["rounds"] | looks,
    }


def art_colours(data: Mapping[str, Any]) -> tuple[tuple[str, str], ...]:
    """The colours in which `ART` is drawn, each with the one that replaces it."""
    night, gold, cream = (Colour.parse(data[name]) for name in ("night", "gold", "cream"))
    stage, compet = Colour.parse(data["shades"]["stage"]), Colour.parse(data["rounds"][Round.COMPET]["deep"])
    if gold.contrast(night) < 1.5:
        gold = Colour.parse(data["shades"]["glow"])
    colours = {
        "#0d1238": night.mixed(BLACK, 0.3),
        "#141b4d": night,
        "#252367": night.mixed(stage, 0.25),
        "#2f2675": night.mixed(stage, 0.4),
        "#3b2a82": night.mixed(stage, 0.55),
        "#4a389a": night.mixed(stage, 0.7).mixed(WHITE, 0.06),
        "#5540a8": night.mixed(stage, 0.8).mixed(WHITE, 0.1),
        "#5b2d9e": compet,
        "#7a48c0": compet.mixed(WHITE, 0.18),
        "#a87408": gold.mixed(BLACK, 0.38),
        "#c4841a": gold.mixed(BLACK, 0.24),
        "#e09f20": gold.mixed(BLACK, 0.1),
        "#f5b82e": gold,
        "#ffe08a": gold.mixed(WHITE, 0.48),
        "#fff8ea": cream,
    }
    return tuple(_written(colours).items())


def with_ink(logo: Mapping[str, Any], night: str) -> dict[str, Any]:
    """A logo with the colour of a text beside it."""
    try:
        ink = _ink_on(Colour.parse(logo["ground"] or night), Colour.parse(night))
    except ValueError:
        ink = BLACK
    return {**logo, "ink": ink.written}


def booklet_theme(data: Mapping[str, Any]) -> dict[str, str]:
    shades = data["shades"]
    return {"ink": data["night"], "main": shades["heading"], "accent": data["gold"], "tint": shades["tint"]}


def _round_shades(colour: Colour, night: Colour, cream: Colour, shadow: Colour) -> dict[str, str]:
    ink = _ink_on(colour, night)
    is_dark = ink == WHITE
    return _written(
        {
            "colour": colour,
            "ink": ink,
            "soft_ink": cream if is_dark else ink,
            "deep": _apart_from(colour, WHITE, _READABLE),
            "far": shadow if is_dark else WHITE,
        }
    )


def _with_plain_shades(data: dict[str, Any]) -> dict[str, Any]:
    """So that a faulty colour is the only thing that templates complain of."""
    rounds = data.get("rounds")
    shades = dict.fromkeys(_SHADES, BLACK.hex)
    if not isinstance(rounds, dict):
        return data | {"shades": shades}
    plain = dict.fromkeys(_round_shades(BLACK, BLACK, BLACK, BLACK), BLACK.hex)
    del plain["colour"]
    looks = {name: look | plain if isinstance(look, dict) else look for name, look in rounds.items()}
    return data | {"shades": shades, "rounds": looks}


def _ink_on(ground: Colour, night: Colour) -> Colour:
    if WHITE.contrast(ground) >= _WHITE_TEXT:
        return WHITE
    return night if night.contrast(ground) >= _READABLE else BLACK


def _apart_from(colour: Colour, ground: Colour, contrast: float) -> Colour:
    """The same hue, made as much darker or lighter as it takes to have that contrast with a ground."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(level / 255 for level in colour.rgb))
    step = -0.01 if ground.luminance > 0.5 else 0.01
    while colour.contrast(ground) < contrast and 0 <= lightness + step <= 1:
        lightness += step
        red, green, blue = (round(255 * level) for level in colorsys.hls_to_rgb(hue, lightness, saturation))
        colour = Colour(red, green, blue)
    return colour


def _written(colours: Mapping[str, Colour]) -> dict[str, str]:
    return {name: colour.written for name, colour in colours.items()}
