"""A press file read back: its objects, and its inks as Ghostscript separates them."""

import re
import shutil
import subprocess

import pypdf
import pytest
from PIL import Image

BLEED = 3


def tool(name, *arguments):
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed")
    return subprocess.run([name, *map(str, arguments)], capture_output=True, encoding="utf-8", check=True).stdout


def plates(path, dpi=60):
    """The first page's four inks, with overprinting."""
    tool("gs", "-q", "-o", "plates.tif", "-sDEVICE=tiff32nc", f"-r{dpi}", "-dLastPage=1", path)
    with Image.open("plates.tif") as image:
        return image.copy()


def inks_at(path, *points):
    """In percent, at millimetres from the corner of the cut."""
    page = plates(path, 254)
    spots = (page.getpixel((round(10 * (x + BLEED)), round(10 * (y + BLEED)))) for x, y in points)
    return [tuple(round(ink / 2.55) for ink in spot) for spot in spots]


def objects(path):
    reader = pypdf.PdfReader(path)
    found = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    return [item for item in found if isinstance(item, dict)]


def transparency(path):
    """The names in a file that PDF/X-1a forbids."""
    return set(
        re.findall(r"'(/SMask|/ca|/CA|/BM|/Transparency|/DeviceRGB)'", repr([dict(one) for one in objects(path)]))
    )
