"""Remake the judge's list of names from the game's own questions: `python -m tools.judge_names`."""

import re
from pathlib import Path

from pipeline.files.spelling import unaccented
from pipeline.referee.judge import lexicon
from pipeline.referee.judge.parsing import Clues
from tools.measures.judge import bank

TITLE = "# Words of the game's questions that the dictionary lacks. Made by tools/judge_names.py."


def main():
    found = set()
    for question in bank().values():
        texts = [question["text"], question["answer"]]
        if not Clues(question["text"]).is_about_spelling:
            texts += question["wrong"]
        found.update(re.findall(r"\b[a-z]{4,}\b", unaccented(" ".join(texts))))
    names = sorted(word for word in found if not lexicon.is_french(word))
    Path(lexicon.__file__).with_name("names.txt").write_text("\n".join([TITLE, *names, ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
