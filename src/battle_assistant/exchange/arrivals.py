"""Sealed codes on their way into the GM's chronicle. Each is filed, whatever is wrong with it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from battle_assistant.exchange.chat.packed_answers import opened
from battle_assistant.exchange.chat.sealed_codes import (
    KEY_TAG,
    CodeHeading,
    SealedCode,
    find_sealed_codes,
)
from battle_assistant.exchange.seals import Letter, PrivateKey, as_text, public_part, tag_of
from battle_assistant.exchange.turn_messages import campaign_tags, player_tag
from battle_assistant.season.chronicle import AnyChronicle, SealedAnswer, Unusable
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.edits import changed_round
from battle_assistant.season.turns import TurnRules

# These may open later: with a restored key, a new realm, or the next round.
_TRIED_AGAIN = ("other-key", "stranger", "no-round")


@dataclass
class Filed:
    """The chronicle with the `new` answers. `copies` were there already."""

    chronicle: AnyChronicle
    new: list[SealedAnswer]
    copies: int


def has_missed_its_phase(course: AnyCourse, code: SealedCode) -> bool:
    """Whether a code's phase is over. Never in a round that waits for an earlier one."""
    turns, heading = course.season.turns, code.heading
    if not (turns and heading) or heading.round > course.rounds[-1].number:
        return False
    return heading.phase < turns.now_in(course.round(heading.round))


class Arrivals:
    """Sealed codes that have come, to be filed in two steps.

    A host unseals what is `to_unseal`, and `filed` takes what has come of that.
    """

    def __init__(
        self,
        turns: TurnRules,
        chronicle: AnyChronicle,
        codes: Sequence[SealedCode],
        keys: Sequence[PrivateKey],
        is_late: Callable[[SealedCode], bool],
    ) -> None:
        self._turns, self._chronicle, self._is_late = turns, chronicle, is_late
        self._keys = {tag_of(public_part(one), KEY_TAG): one for one in reversed(keys)}
        self._campaign = campaign_tags(chronicle)
        names = {**chronicle.former_players, **{one: one for one in chronicle.player_names}}
        self._players = {player_tag(name): now for name, now in names.items()}
        self._known = {one.check_code: one for r in chronicle.rounds for one in r.answers}
        kept = (one.content for one in self._known.values() if one.fault in _TRIED_AGAIN)
        self._given, self._codes = len(codes), dict[str, SealedCode]()
        for code in (*find_sealed_codes("\n".join(kept)), *codes):
            known = self._known.get(code.check_code)
            if not known or (known.fault and code.letter):
                self._codes.setdefault(code.check_code, code)

    @property
    def to_unseal(self) -> dict[str, tuple[PrivateKey, Letter]]:
        return {
            check_code: (self._keys[code.heading.key], code.letter)
            for check_code, code in self._codes.items()
            if code.heading and code.letter and not self._fault(code)
        }

    def _fault(self, code: SealedCode) -> Unusable | None:
        heading, chronicle = code.heading, self._chronicle
        if heading and heading.campaign not in self._campaign:
            return "foreign"
        if code.is_newer:
            return "newer"
        if not (heading and code.letter and self._phase(heading)):
            return "damaged"
        if heading.player not in self._players:
            return "stranger"
        if not chronicle.first_round <= heading.round <= chronicle.latest_round:
            return "no-round"
        return None if heading.key in self._keys else "other-key"

    def _phase(self, heading: CodeHeading) -> str:
        return "".join(list(self._turns.phases)[heading.phase : heading.phase + 1])

    def _answer(self, code: SealedCode, content: bytes | None) -> SealedAnswer:
        fault = self._fault(code) or (None if content else "damaged")
        keys: dict[str, object] = {"check_code": code.check_code, "fault": fault}
        if (heading := code.heading) and fault != "foreign":
            keys |= {"player": self._players.get(heading.player), "phase": self._phase(heading)}
        if content:
            sender, rest = opened(content)
            keys |= {"device": as_text(sender.device), "written": sender.written}
            keys |= {
                "basis": sender.basis.hex(),
                "content": as_text(rest),
                "late": self._is_late(code),
            }
        elif fault in _TRIED_AGAIN:
            keys["content"] = code.text
        return SealedAnswer.read(keys)

    def filed(self, chronicle: AnyChronicle, unsealed: Mapping[str, bytes | None]) -> Filed:
        """Files each code under its own round, or else the latest.

        The chronicle may have gone on while the host was unsealing.
        """
        new = list[SealedAnswer]()
        listed = {one.round: [*one.answers] for one in chronicle.rounds}
        for check_code, code in self._codes.items():
            answer = self._answer(code, unsealed.get(check_code))
            if answer == self._known.get(check_code):
                continue
            for answers in listed.values():
                answers[:] = [one for one in answers if one.check_code != check_code]
            is_ours = code.heading and answer.fault != "foreign" and code.heading.round in listed
            number = code.heading.round if code.heading and is_ours else chronicle.latest_round
            listed[number].append(answer)
            new.append(answer)
        for number, answers in listed.items():
            if tuple(answers) != chronicle.round(number).answers:
                # What the GM has set aside was a broken copy, and not the code that is here now.
                mended = {one.check_code for one in new if not one.fault}
                out = [one for one in chronicle.round(number).taken_out if one not in mended]
                chronicle = changed_round(chronicle, number, answers=answers, taken_out=out)
        return Filed(chronicle, new, max(self._given - len(new), 0))
