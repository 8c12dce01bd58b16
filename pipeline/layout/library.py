"""The files that templates may read: templates, pictures and fonts under the templates folders."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from pipeline.files.paths import shown
from pipeline.layout import messages
from pipeline.layout.error import LayoutError
from pipeline.layout.pictures import Picture, load_picture
from pipeline.layout.scene.font_file import SUFFIXES
from pipeline.layout.scene.fonts import readable_fonts
from pipeline.problems import InputError, Message, did_you_mean


class Library:
    """Folders searched in order. No name, nor any link, leads out of them."""

    def __init__(self, roots: Sequence[Path]) -> None:
        self.roots = [_resolved_in_project(root) for root in roots]
        self.used: set[Path] = set()
        """The files found so far."""
        self.lent: dict[str, Path] = {}
        """Files from elsewhere that a card's own content names, already checked, by the name that it gives them."""
        self._pictures: dict[str, tuple[Path, Picture | InputError]] = {}
        self._suggestions: dict[str, Message] = {}

    def __reduce__(self) -> tuple[object, ...]:
        """Another process reads the pictures for itself."""
        return Library, (self.roots,)

    def find(self, name: str) -> Path:
        if name in self.lent:
            self.used.add(self.lent[name])
            return self.lent[name]
        try:
            for root in self.roots:
                path = (root / name.replace("\\", "/")).resolve()
                if not path.is_relative_to(root):
                    raise LayoutError(messages.OUTSIDE, text=name)
                if path.is_file():
                    self.used.add(path)
                    return path
        except (OSError, ValueError, RuntimeError):
            pass
        if name not in self._suggestions:
            self._suggestions[name] = self._suggestion(name)
        raise LayoutError(messages.NOT_FOUND, text=name, offer=self._suggestions[name])

    def picture(self, name: str) -> Picture:
        """Each is read once, even a faulty one that every card names."""
        if name not in self._pictures:
            path = self.find(name)
            try:
                self._pictures[name] = path, load_picture(shown(path), self._font_files)
            except InputError as failure:
                self._pictures[name] = path, InputError(*failure.problems)
        path, picture = self._pictures[name]
        self.used.add(path)
        if isinstance(picture, InputError):
            raise InputError(*picture.problems)
        return picture

    def folder_of(self, name: str) -> Path:
        """The folder in which a file is named, even if the file is a link to another."""
        path = self.find(name)
        named = (root / name.replace("\\", "/") for root in self.roots)
        return next(place.parent for place in named if place.resolve() == path)

    def letters(self) -> frozenset[str]:
        """The characters that any of its fonts has. A broken one is left to the template that names it."""
        return frozenset[str]().union(*(file.characters for file in readable_fonts(self._font_files())))

    @cached_property
    def _names(self) -> list[Path]:
        """Those of all the files, to suggest."""
        return [path.relative_to(root) for root in self.roots for path in sorted(root.rglob("*.*"))]

    def _font_files(self) -> list[Path]:
        """All the fonts under the folders, for a picture that knows them only by their family."""
        found = [
            path.resolve()
            for root in self.roots
            for path in sorted(root.rglob("*.*"))
            if path.suffix.lower() in SUFFIXES and path.is_file() and path.resolve().is_relative_to(root)
        ]
        self.used.update(found)
        return found

    def _suggestion(self, name: str) -> Message:
        """The same file in another folder is likelier than another file in the same one."""
        wanted = Path(name.replace("\\", "/").casefold())
        found = self._names
        alike = [path for path in found if path.name.casefold() == wanted.name]
        alike = alike or [path for path in found if path.stem.casefold() == wanted.stem]
        if alike:
            return did_you_mean(alike[0].as_posix(), [alike[0].as_posix()])
        return did_you_mean(name, [path.as_posix() for path in found if path.name.casefold().endswith(wanted.suffix)])


def _resolved_in_project(root: Path) -> Path:
    """A folder that is itself a link out of its project is left unresolved, so that nothing is found to be in it."""
    project = root.parent.resolve()
    return root.resolve() if root.resolve().is_relative_to(project) else project / root.name
