"""Several crops in one prompt: as the clerk puts them, and as a terminal takes the replies."""

from dataclasses import dataclass, replace

import pytest
from PIL import Image
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from pipeline.cli.scan_prompt import ScanPrompt
from pipeline.layout.scene import Field, Rect
from pipeline.referee.scan.clerk import Clerk, FieldToRead
from pipeline.referee.scan.filled import Doubt, FieldReading, Filled
from pipeline.referee.scan.prompts import CropReply, GoBack

RIGHT, WRONG = CropReply("Paris", right=True), CropReply(right=False)
HANDWRITTEN = FieldReading(doubt=Doubt.HANDWRITTEN)


@dataclass
class Legible:
    text: str

    def likeliest(self, texts):
        return self.text if self.text in texts else None


def sheet(reading=HANDWRITTEN):
    box = Field(Rect(5, 5, 20, 10), "text", "box")
    return Filled("game/form", "a.jpg", 0, {"box": reading}, (box,), lambda: Image.new("L", (200, 100), 255), 2)


def confirmed(keys, written, recognised=True, **how):
    """The replies to one prompt about boxes in which these texts are written."""
    sheets, texts = [sheet() for _ in written], iter(written)
    recogniser = (lambda _: Legible(next(texts))) if recognised else None
    clerk = Clerk(sheets, [], person=ScanPrompt(clock=lambda: 0), recogniser=recogniser)
    with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
        keyboard.send_text(keys)
        keyboard.close()
        return clerk.confirm("Title", [FieldToRead(one, "box", f"box {n}", **how) for n, one in enumerate(sheets, 1)])


def verdicts(keys, **how):
    written = ["Paris", "Lyon", "Lutèce", "Rome"]
    return confirmed(keys, written, expected="Paris", variants=["Lutèce"], others=["Lyon"], judged=True, **how)


@pytest.mark.parametrize(
    ("keys", "replies"),
    [
        ("\r", [RIGHT, WRONG, RIGHT, WRONG]),
        ("14\r", [WRONG, WRONG, RIGHT, RIGHT]),
        ("22\r", [RIGHT, WRONG, RIGHT, WRONG]),
        ("2!", [WRONG, RIGHT, WRONG, WRONG]),
        ("oui\r!", [WRONG] * 4),
        ("*=.Nice\r!", [RIGHT, CropReply(), CropReply("Nice"), WRONG]),
    ],
)
def test_one_key_accepts_the_verdicts_and_a_digit_flips_one(keys, replies):
    assert verdicts(keys) == replies


def test_the_crops_stand_side_by_side_above_what_is_expected(capsys):
    verdicts("\r")
    lines = capsys.readouterr().out.splitlines()
    assert "[1] box 1" in lines[2]
    assert "[2] box 2" in lines[2]
    assert lines.count("Expected: Paris") == 1
    assert {"[1] box 1: right", "[2] box 2: wrong"} <= set(lines)


def test_with_no_recogniser_each_verdict_says_that_nothing_was_read(capsys):
    assert verdicts("2\r", recognised=False) == [RIGHT, WRONG, RIGHT, RIGHT]
    assert "[4] box 4: right? Not read: look at it" in capsys.readouterr().out


@pytest.mark.parametrize("keys", ["?", "\x03"])
def test_what_is_not_confirmed_stays_open(keys):
    assert [reply.unread for reply in verdicts(keys)][:2] == [
        "handwritten, perhaps “Paris”",
        "handwritten, perhaps “Lyon”",
    ]


def test_going_back_leaves_the_prompt():
    with pytest.raises(GoBack):
        verdicts("1<")


@pytest.mark.parametrize("keys", ["27\r\r", "2x\r7\r\r", "*12\r7\r\r"])
def test_a_reading_is_corrected(keys):
    replies = confirmed(keys, ["12", "1", "5"], accepts=str.isdecimal)
    assert [reply.text for reply in replies] == ["12", "7", "5"]


@pytest.mark.parametrize("keys", ["Ana; Bob; Zoé\r", "Ana\rBab\r<Bob;Zoé\r", "a;b;c;d\rAna;Bob;Zoé;\r"])
def test_what_nothing_has_read_is_typed_on_one_line_or_several(keys):
    assert [reply.text for reply in confirmed(keys, "abc", recognised=False)] == ["Ana", "Bob", "Zoé"]


def test_past_nine_crops_a_number_takes_enter():
    replies = confirmed("12\r5\r\r", ["1"] * 12, row="Turn 1")
    assert [reply.text for reply in replies] == ["1"] * 11 + ["5"]


def test_only_doubts_are_shown_and_each_only_once():
    prompts = []

    def person(prompt):
        prompts.append([question.label for question in prompt.questions])
        return [CropReply("read"), None]

    sheets = [sheet(), sheet(FieldReading("typed")), sheet()]
    clerk = Clerk(sheets, [], person=person)
    asks = [FieldToRead(one, "box", "about", label) for one, label in zip(sheets, "abc", strict=True)]
    replies = clerk.confirm("Title", asks)
    assert replies == [CropReply("read"), CropReply("typed"), CropReply(unread="handwritten")]
    assert [clerk.read(one, "box", "about") for one in sheets] == replies
    assert replace(clerk, answers={}).confirm("Title", asks) == replies
    assert prompts == [["a", "c"]]
