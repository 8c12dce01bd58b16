"""A round's new name in the sentences that had the old one: “du Défi” becomes “de la Finale”."""

import re

_ARTICLE = re.compile(r"(les? +|la +|l['’]|the +)?(.+)", re.I)
_CONTRACTED = {"de le ": "du ", "de les ": "des ", "à le ": "au ", "à les ": "aux "}


def forms_of(old: str, new: str) -> dict[str, str]:
    """Each way to write the old name, with the same of the new."""
    forms = dict(zip(_forms(old), _forms(new), strict=True)) if old.strip() else {}
    return forms | {form.replace("’", "'"): becomes for form, becomes in forms.items()}


def without_article(name: str) -> str:
    return _forms(name)[-1]


def _forms(name: str) -> list[str]:
    """After “de”, after “à”, within a sentence, at its start, and with no article."""
    found = _ARTICLE.fullmatch(" ".join(name.split()))
    article, bare = found.groups("") if found else ("", name)
    article = article.lower()
    after = [_CONTRACTED.get(f"{word} {article}", f"{word} {article}") + bare for word in ("de", "à")]
    return [*after, article + bare, article.capitalize() + bare, bare]
