"""The Compet' and Défi sheets, as the data of a sheet file."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pipeline.files.spelling import integer
from pipeline.games.place import messages, rules
from pipeline.games.place.content import Bank
from pipeline.games.place.marking import judge_answer
from pipeline.games.place.rules import MODE_NAMES, ROUND_NAMES, Mode, Round
from pipeline.games.place.scan_names import NAMELESS_CHAMPION, ROLE, Seating, entries, read_names
from pipeline.games.place.scoring import TONES
from pipeline.games.place.sheet import CHAMPION, ENTRIES, PAWN, START
from pipeline.problems import Localised, Phrase, Position, UsageError
from pipeline.questions.deck import QuizCard
from pipeline.questions.question import Question
from pipeline.referee.judge import Verdict
from pipeline.referee.players import players_meant, same_name
from pipeline.referee.result import Result
from pipeline.referee.scan.adding import is_empty
from pipeline.referee.scan.clerk import Annotation, Clerk, FieldToRead, Transcript
from pipeline.referee.scan.filled import Doubt, Filled
from pipeline.referee.scan.messages import A_NUMBER, POINTS, SO_FAR, UNNAMED
from pipeline.referee.scan.prompts import CropReply
from pipeline.referee.sheets.paper import read_boxes

ROUNDS = {"compet-sheet": Round.COMPET, "defi-sheet": Round.DEFI}
_DEFI_ROWS = range(1, rules.ANSWERS[Round.DEFI] + 1)
_AT_ONCE = 9
"""Answers in one prompt: each has its digit."""


def transcribe(clerk: Clerk, bank: Callable[[], Bank]) -> Transcript:
    transcriber = _Transcriber(clerk, bank)
    stand_ins = [CHAMPION] if clerk.begun.get(CHAMPION) == NAMELESS_CHAMPION else []
    return Transcript(transcriber.data(), transcriber.annotations, stand_ins)


@dataclass
class _Transcriber:
    """The sheets of one game. The bank is only read once a card is named."""

    clerk: Clerk
    bank: Callable[[], Bank]
    champion: str = ""
    cards: dict[Filled, str] = field(default_factory=dict)

    def data(self) -> dict[str, Any]:
        if any(not name or integer(square) not in rules.START_SQUARES for name, square in self._given("start")):
            raise UsageError(messages.BAD_START)
        self.champion = "".join(self.clerk.given.get("champion", ())).strip() or Seating.of(self.clerk.begun).champion
        for sheet in self._sheets(Round.DEFI):
            about = messages.PAPER_WHOSE(player=UNNAMED(number=self.clerk.number(sheet)), what=messages.PAPER_ROLE)
            self.clerk.read_text(sheet, ROLE, about, self.clerk.open_points)
        read_names(self.clerk, self._sheets(Round.COMPET), self._sheets(Round.DEFI), self.champion)
        compet = self._sheets_by_player(Round.COMPET)
        defi = self._sheets_by_player(Round.DEFI)
        self._check_options()
        self._read_cards()
        self._check_cards_used()
        self._confirm_compet()
        self._confirm_defi()
        self._confirm_empty_rows()
        champion = self.champion or self._champion(compet, defi)
        data: dict[str, Any] = {
            "champion": champion,
            Round.COMPET.value: {name: self._compet(sheet) for name, sheet in compet.items()},
            "challenger": "" if champion else self._in_role("challenger"),
            Round.DEFI.value: {name: self._defi(sheet) for name, sheet in defi.items()},
            "bluff": self._bluff(),
        }
        startless = [name for name, entry in data[Round.COMPET.value].items() if "start" not in entry]
        if startless and len(compet) > 1 and not self._begun(Round.QUALIFS):
            self.clerk.warn(messages.NO_START_SQUARE.at(Position(compet[startless[0]].file), players=startless))
        return {key: value for key, value in data.items() if value}

    def annotations(self, result: Result) -> Iterator[Annotation]:
        answers: Any = result.details.get("answers", ())
        for sheet, player in self.clerk.players.items():
            round_ = ROUNDS[sheet.piece]
            own = [one for one in answers if one["round"] == round_ and same_name(one["player"], player)]
            for number, answer in enumerate(own, 1):
                name = "super_answer" if number > rules.ANSWERS[round_] else f"q{number}"
                verdict = Verdict(answer["verdict"])
                points = "?" if verdict is Verdict.DOUBT else _signed(answer["points"])
                yield Annotation(sheet, name, points, TONES[verdict])
            total = POINTS(player=player, points=sum(answer["points"] for answer in own))
            in_doubt = any(answer["verdict"] == Verdict.DOUBT.value for answer in own)
            yield Annotation(sheet, "", SO_FAR(headline=total) if in_doubt else total)

    # Who played

    def _sheets(self, round_: Round) -> list[Filled]:
        return [sheet for sheet in self.clerk.sheets if ROUNDS[sheet.piece] is round_]

    def _begun(self, round_: Round) -> dict[str, str]:
        """The card of each player who has this round in the file that is added to."""
        players = entries(self.clerk.begun, round_)
        return {name: str(entry.get("card") or "") for name, entry in players.items() if not is_empty(entry)}

    def _about(self, sheet: Filled, what: Localised) -> Localised:
        return messages.PAPER_ABOUT(player=self.clerk.players[sheet], round=ROUND_NAMES[ROUNDS[sheet.piece]], what=what)

    def _sheets_by_player(self, round_: Round) -> dict[str, Filled]:
        by_player: dict[str, Filled] = {}
        for sheet in self._sheets(round_):
            by_player[self.clerk.distinct_name(sheet, by_player)] = sheet
        return by_player

    def _in_role(self, role: str) -> str:
        sheets = [sheet for sheet in self._sheets(Round.DEFI) if self.clerk.answers[sheet, ROLE].text == role]
        if len(sheets) > 1:
            self.clerk.open_points.append(self.clerk.say(messages.ROLE_TWICE(role=role.title())))
        return self.clerk.players[sheets[0]] if len(sheets) == 1 else ""

    def _champion(self, scanned: dict[str, Filled], defi: dict[str, Filled]) -> str:
        """Who holds the armchair, if the sheets show that somebody does."""
        compet = self._begun(Round.COMPET) | {name: self.cards[sheet] for name, sheet in scanned.items()}
        newcomers = [name for name in defi if not any(same_name(name, other) for other in compet)]
        cards = {self._full_id(card, Round.COMPET) for card in compet.values()}
        one_card = len(cards) == 1 and "" not in cards
        if len(compet) == 2 and not newcomers and not one_card:
            return ""
        if named := self._in_role("champion"):
            return named
        if compet and len(newcomers) == 1:
            return newcomers[0]
        if compet and defi:
            self.clerk.open_points.append(self.clerk.say(messages.WHICH_CHAMPION))
        elif challenger := self._in_role("challenger"):
            others = [name for name in defi if name != challenger]
            return others[0] if others else ""
        return NAMELESS_CHAMPION if compet else ""

    # The options and the cards

    def _check_options(self) -> None:
        candidates = [self.clerk.players[sheet] for sheet in self._sheets(Round.COMPET)]
        for option, players in (("card", list(self.clerk.players.values())), ("start", candidates)):
            for name, value in self._given(option):
                if name and not players_meant(name, players):
                    unused = messages.NO_SUCH_PLAYER(option=option, name=name, value=value)
                    self.clerk.open_points.append(self.clerk.say(unused))

    def _check_cards_used(self) -> None:
        used = {self._full_id(card, ROUNDS[sheet.piece]) for sheet, card in self.cards.items()}
        # While a sheet's card is open, it may be any of them.
        if "" in used:
            return
        for _, card in self._given("card"):
            if all(self._full_id(card, round_) not in used for round_ in ROUNDS.values()):
                self.clerk.warn(messages.CARD_NOT_USED.at(Position(self.clerk.sheets[0].file), card=card))

    def _given(self, option: str) -> list[tuple[str, str]]:
        """Each `NAME=VALUE` or bare `VALUE` of an option."""
        parts = (text.rpartition("=") for text in self.clerk.given.get(option, ()))
        return [(name.strip(), value.strip()) for name, _, value in parts]

    def _is_named(self, sheet: Filled, name: str) -> bool:
        """Whether the name in an option stands for this sheet's player, among those of its round."""
        players = [self.clerk.players[other] for other in self._sheets(ROUNDS[sheet.piece])]
        return self.clerk.players[sheet] in players_meant(name, players)

    def _card(self, name: str, round_: Round) -> QuizCard | None:
        return self.bank().find_for(name, round_) if name else None

    def _full_id(self, name: str, round_: Round) -> str:
        """The same for all the ways to write one card's id."""
        card = self._card(name, round_)
        return card.id if card else name.casefold()

    def _given_cards(self, round_: Round) -> list[tuple[str, str]]:
        """Those of the round's cards that --card names. One that no deck has is for the scoring to report."""
        in_play = [one for one in ROUNDS.values() if self._sheets(one)]
        given = []
        for name, card_id in self._given("card"):
            card = self._card(card_id, in_play[0])
            its_round = card.round if card and card.round in in_play else in_play[0]
            if its_round is round_:
                given.append((name, card_id))
        return given

    def _read_cards(self) -> None:
        """A first pass finds which numbers must be read, so that they are all in one prompt."""
        asks: list[FieldToRead] = []

        def put_off(ask: FieldToRead) -> str:
            asks.append(ask)
            return ask.sheet[ask.name].value or "?"

        for round_ in ROUNDS.values():
            self._find_cards(round_, put_off)
        self.clerk.confirm(messages.PAPER_CARDS, asks)
        self.cards.clear()
        for round_ in ROUNDS.values():
            self._find_cards(round_, lambda ask: self.clerk.text_of(ask, self.clerk.open_points) or "")

    def _find_cards(self, round_: Round, read: Callable[[FieldToRead], str]) -> None:
        """Candidates all answer one Compet' card, so it is asked for once."""
        sheets, given = self._sheets(round_), self._given_cards(round_)
        shared = rules.shares_card(round_, two_players=not self.champion and len(sheets) <= 2)
        bare = [card for name, card in given if not name]
        # Typed ids come first, then handwritten ones, so that a blank can take its neighbours' card.
        for sheet in sorted(sheets, key=lambda sheet: (not sheet["card"].value, sheet["card"].blank)):
            written = [self.cards[other] for other in sheets if other in self.cards]
            known = list({self._full_id(card, round_): card for card in written}.values())
            own = [card for name, card in given if name and self._is_named(sheet, name)]
            untyped = not sheet["card"].value
            if own:
                self.cards[sheet] = own[0]
            elif untyped and len(bare) == 1 and (round_ is Round.COMPET or len(sheets) == 1):
                self.cards[sheet] = bare[0]
            elif untyped and shared and len(known) == 1:
                self.cards[sheet] = known.pop()
            else:
                self.cards[sheet] = read(self._card_ask(sheet, round_, [*bare, *known] if shared else bare))

    def _card_ask(self, sheet: Filled, round_: Round, likely: Sequence[str]) -> FieldToRead:
        def is_known(name: str) -> bool:
            # A number alone would name the box's card, where the paper may be a pack's.
            card = self.bank().find(name)
            return name == sheet["card"].value or (card is not None and card.round is round_)

        cards = self.bank().by_id.values() if self.clerk.writing(sheet, "card") else ()
        return FieldToRead(
            sheet,
            "card",
            self._about(sheet, messages.PAPER_CARD),
            messages.PAPER_WHOSE(player=self.clerk.players[sheet], what=ROUND_NAMES[round_]),
            expected=likely[0] if likely else "",
            others=[card.id for card in cards if card.round is round_],
            needed=True,
            accepts=is_known,
            wanted=messages.A_CARD,
        )

    # What a person confirms, one question at a time

    def _confirm_compet(self) -> None:
        sheets = self._sheets(Round.COMPET)
        for number, mode in enumerate(rules.COMPET_ROWS, 1):
            if mode is Mode.CASH:
                asks = [self._answer_ask(sheet, f"q{number}", number, self.clerk.players[sheet]) for sheet in sheets]
                shown = [ask.sheet for ask in asks if ask.doubt]
                texts = {question.text for sheet in shown if (question := self._question(sheet, number))}
                what = messages.PAPER_QUESTION(number=number)
                text = texts.pop() if len(texts) == 1 else MODE_NAMES[mode]
                self._confirm(messages.PAPER_ASKED(round=ROUND_NAMES[Round.COMPET], what=what, text=text), asks)
        answered = [sheet for sheet in sheets if not sheet["super_answer"].blank]
        asks = [self._answer_ask(sheet, "super_answer", integer(self._super_number(sheet).text)) for sheet in answered]
        self._confirm(MODE_NAMES[Mode.SUPER_CASH], asks)

    def _confirm_defi(self) -> None:
        sheets = self._sheets(Round.DEFI)
        asks = [self._answer_ask(sheet, f"answer{number}", number) for sheet in sheets for number in _DEFI_ROWS]
        asks += [self._guess_ask(sheet) for sheet in sheets if sheet["bluff"].value == "accepted"]
        self._confirm(ROUND_NAMES[Round.DEFI], asks)

    def _confirm_empty_rows(self) -> None:
        """A guess costs nothing, so an empty row more likely has its mark on a letter, where none is looked for."""
        asks = []
        for sheet in self.clerk.sheets:
            for number in self._lettered_rows(sheet):
                if sheet[f"q{number}"].blank and not sheet.typed:
                    about = self._about(sheet, messages.PAPER_QUESTION(number=number))
                    asks.append(FieldToRead(sheet, f"q{number}", about, proposal=CropReply(), needed=True))
        if self.clerk.person:
            self.clerk.confirm(messages.PAPER_EMPTY_ROWS, asks)
            return
        for ask in asks:
            self.clerk.warn(messages.NO_TICK_SEEN.at(Position(ask.sheet.file), about=ask.about))

    def _lettered_rows(self, sheet: Filled) -> list[int]:
        if ROUNDS[sheet.piece] is Round.COMPET:
            return [number for number, mode in enumerate(rules.COMPET_ROWS, 1) if mode is not Mode.CASH]
        played = [number for number in _DEFI_ROWS if not sheet[f"mode{number}"].blank]
        return [number for number in played if self._mode(sheet, number).text != Mode.CASH]

    def _confirm(self, title: Localised, asks: Sequence[FieldToRead]) -> None:
        doubtful = [ask for ask in asks if ask.doubt]
        for start in range(0, len(doubtful), _AT_ONCE):
            self.clerk.confirm(title, doubtful[start : start + _AT_ONCE])

    def _question(self, sheet: Filled, number: int | None) -> Question | None:
        card = self._card(self.cards[sheet], ROUNDS[sheet.piece])
        return card.questions[number - 1] if card and number and number <= len(card.questions) else None

    def _answer_ask(self, sheet: Filled, name: str, number: int | None, label: Localised = "") -> FieldToRead:
        what = messages.PAPER_QUESTION(number=number or "?")
        label = label or messages.PAPER_WHOSE(player=self.clerk.players[sheet], what=what)
        ask = FieldToRead(sheet, name, self._about(sheet, what), label, judged=True)
        question = self._question(sheet, number) if sheet[name].doubt is Doubt.HANDWRITTEN else None
        if question is None:
            return ask
        writing = self.clerk.writing(sheet, name)
        variants = _right_forms(question, writing.text) if writing else ()
        return replace(ask, expected=question.answer, variants=variants, others=question.wrong)

    def _guess_ask(self, sheet: Filled) -> FieldToRead:
        label = messages.PAPER_WHOSE(player=self.clerk.players[sheet], what=messages.PAPER_BLUFF)
        about = self._about(sheet, messages.PAPER_BLUFF)
        return FieldToRead(sheet, "guess", about, label, needed=True, accepts=_is_score, wanted=A_NUMBER)

    # The answers

    def _entry(self, sheet: Filled, **rest: object) -> dict[str, Any]:
        entry: dict[str, Any] = {"card": self.cards[sheet]} if self.cards[sheet] else {}
        if pawn := sheet[PAWN.key].value:
            entry[PAWN.key] = pawn
        plain = read_boxes(self.clerk, sheet, ENTRIES[ROUNDS[sheet.piece]].fields, self.clerk.open_points)
        return {**entry, **plain, **rest}

    def _compet(self, sheet: Filled) -> dict[str, Any]:
        answers = [
            self._written(sheet, f"q{number}", number) if mode is Mode.CASH else self._choice(sheet, number)
            for number, mode in enumerate(rules.COMPET_ROWS, 1)
        ]
        entry = self._entry(sheet, **self._start(sheet), answers=[_shortest(answer) for answer in answers])
        if not (sheet["super_question"].blank and sheet["super_answer"].blank):
            entry["super_cash"] = self._super_cash(sheet)
        return entry

    def _start(self, sheet: Filled) -> dict[str, Any]:
        """--start overrules the box."""
        given = [square for name, square in self._given(START.key) if self._is_named(sheet, name)]
        about = self._about(sheet, messages.PAPER_START)
        square = given[-1] if given else self.clerk.read_text(sheet, START.key, about, self.clerk.open_points)
        return {START.key: integer(square)} if square else {}

    def _super_number(self, sheet: Filled) -> CropReply:
        return self.clerk.read(sheet, "super_question", self._about(sheet, messages.PAPER_SUPER_NUMBER), needed=True)

    def _super_cash(self, sheet: Filled) -> dict[str, Any]:
        ticked = self._super_number(sheet)
        number = integer(ticked.text)
        answer = self._written(sheet, "super_answer", number) or {"answer": ""}
        if number is None:
            return _with_doubts(answer, self._why_unread(messages.PAPER_SUPER_NUMBER, ticked))
        return {"question": number, **answer}

    def _defi(self, sheet: Filled) -> dict[str, Any]:
        return self._entry(sheet, answers=[_shortest(self._defi_answer(sheet, number)) for number in _DEFI_ROWS])

    def _mode(self, sheet: Filled, number: int) -> CropReply:
        lettered = not sheet[f"q{number}"].blank
        worded = not sheet[f"answer{number}"].blank
        clash = messages.LETTER_IN_CASH if lettered and sheet[f"mode{number}"].value == Mode.CASH else None
        about = self._about(sheet, messages.PAPER_MODE_OF(number=number))
        return self.clerk.read(sheet, f"mode{number}", about, needed=lettered or worded, why=clash)

    def _defi_answer(self, sheet: Filled, number: int) -> dict[str, Any]:
        mode = self._mode(sheet, number)
        choice = {} if mode.text == Mode.CASH else self._choice(sheet, number)
        written = self._written(sheet, f"answer{number}", number)
        doubts = [self._why_unread(messages.PAPER_MODE, mode), choice.pop("unread", ""), written.pop("unread", "")]
        answer: dict[str, Any] = {"mode": mode.text} if mode.text else {}
        if not any(doubts):
            return {**answer, **choice, **written}
        if mode.text:
            # Beside a mode, any answer that is given would be scored in spite of `unread`.
            return _with_doubts(answer, *doubts)
        return _with_doubts({**choice, **written}, *doubts)

    def _why_unread(self, what: Phrase, answer: CropReply) -> str:
        return self.clerk.say(messages.PAPER_PART(what=what, why=answer.unread)) if answer.unread else ""

    def _choice(self, sheet: Filled, number: int) -> dict[str, Any]:
        about = self._about(sheet, messages.PAPER_QUESTION(number=number))
        return _as_part("choice", self.clerk.read(sheet, f"q{number}", about))

    def _written(self, sheet: Filled, name: str, number: int | None) -> dict[str, Any]:
        ask = self._answer_ask(sheet, name, number)
        (answer,) = self.clerk.confirm(ask.about, [ask])
        if answer.right is not None:
            return {"right": answer.right}
        return _as_part("answer", answer)

    def _bluff(self) -> dict[str, Any]:
        """Whichever sheet it is noted on, and open if two disagree."""
        bluffs: list[dict[str, Any]] = []
        for sheet in self._sheets(Round.DEFI):
            about = self._about(sheet, messages.PAPER_BLUFF)
            outcome = self.clerk.read_text(
                sheet, "bluff", about, self.clerk.open_points, needed=not sheet["guess"].blank
            )
            if outcome == "accepted":
                guess = self.clerk.text_of(self._guess_ask(sheet), self.clerk.open_points)
                bluffs.append({"guess": integer(guess), "accepted": True} if guess else {"accepted": True})
            elif outcome:
                bluffs.append({"accepted": False})
        if any(other != bluffs[0] for other in bluffs):
            self.clerk.open_points.append(self.clerk.say(messages.BLUFFS_DIFFER))
            return {}
        return bluffs[0] if bluffs else {}


def _right_forms(question: Question, reading: str) -> list[str]:
    """The accepted answers, and whatever else the judge takes: a surname alone, no article, or the free reading."""
    forms = [question.answer, *question.accept]
    shorter = [reading]
    for words in map(str.split, forms):
        shorter += [" ".join(words[start:]) for start in range(1, len(words))]
        shorter += [" ".join(words[:end]) for end in range(1, len(words))]
    return forms + [text for text in shorter if text and judge_answer(text, question).verdict is Verdict.RIGHT]


def _as_part(key: str, reply: CropReply) -> dict[str, Any]:
    """What was read under its key, or why nothing was; nothing at all for a blank."""
    if reply.unread:
        return {"unread": reply.unread}
    return {key: reply.text} if reply.text else {}


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def _is_score(text: str) -> bool:
    number = integer(text)
    return number is not None and number >= 0


def _with_doubts(answer: dict[str, Any], *doubts: str) -> dict[str, Any]:
    """A verdict is left out, since it would settle an answer whose worth is not known."""
    read = {key: value for key, value in answer.items() if key != "right"}
    reasons = [*doubts, answer.get("unread", "")]
    read["unread"] = " ; ".join(reason for reason in reasons if reason)
    return read


def _shortest(answer: dict[str, Any]) -> object:
    """An answer that is only its text is written as that text."""
    return answer.get("answer", "") if answer.keys() <= {"answer"} else answer
