"""Shooting into a close combat: the more numerous side catches more of the hits."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from battle_assistant.battle.board import Action
from battle_assistant.battle.keys import Key
from battle_assistant.battle.model import SIDES, Entry, Model, Positive, Side, opponent
from battle_assistant.battle.panels import Article, Line, Notes, Panel
from battle_assistant.battle.questions import Form, Number, Question
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.rule_texts import entry_article
from battle_assistant.battle.system import AnyPlay, Setup, action
from battle_assistant.dice import D6, percent
from battle_assistant.frozen import frozen
from battle_assistant.wording import Phrase, Refusal, Wording

STRAY_SHOTS = "stray-shots"
MOST_MODELS = 500
MOST_HITS = 60


class Band(Model):
    """From this ratio of the two sides on, the more numerous is hit on `hit_on` or more."""

    ratio: Positive
    hit_on: Annotated[Positive, Field(ge=2, le=6)]


class StrayShots(Entry):
    large_counts_as: Positive
    bands: Annotated[tuple[Band, ...], Field(min_length=1)]

    def weight(self, small: int, large: int) -> int:
        return small + large * self.large_counts_as

    def hit_on(self, more: int, fewer: int) -> int:
        bands = sorted(self.bands, key=lambda band: band.ratio)
        reached = [band for band in bands if band.ratio <= more // fewer]
        return (reached or bands[:1])[-1].hit_on


@frozen
class _Call(Key):
    form = STRAY_SHOTS + ".{use}"
    use: int

    @property
    def models(self) -> str:
        return f"{self.key}.models"


def _weights(rule: StrayShots, models: Mapping[str, int]) -> dict[Side, int]:
    return {side: rule.weight(models[f"{side}_small"], models[f"{side}_large"]) for side in SIDES}


def _split(rule: StrayShots, models: Mapping[str, int]) -> tuple[Side, int, Wording]:
    """The more numerous side, the face from which it is hit, and the sum behind that."""
    weights = _weights(rule, models)
    crowd = max(SIDES, key=weights.__getitem__)
    more, fewer = weights[crowd], weights[opponent(crowd)]
    why = Phrase(
        "{more} against {fewer} is a ratio of {ratio}", more=more, fewer=fewer, ratio=more // fewer
    )
    return crowd, rule.hit_on(more, fewer), why


def _span(low: int, high: int) -> str:
    chance = percent(D6.chance(range(low, high + 1)))
    return f"{low}–{high} ({chance})" if high > low else f"{low} ({chance})"


def _is_hit(setup: Setup, side: Side, low: int, high: int = 6) -> Wording:
    return Phrase("{player} is hit on {faces}", player=setup.player(side), faces=_span(low, high))


def _split_lines(setup: Setup, crowd: Side, needs: int) -> list[Line]:
    return [
        Line(_is_hit(setup, crowd, needs), tone="strong"),
        Line(_is_hit(setup, opponent(crowd), 1, needs - 1), tone="strong"),
    ]


def _form(rule: StrayShots, setup: Setup, key: str) -> Form:
    def check(models: Mapping[str, int]) -> None:
        if not all(_weights(rule, models).values()):
            raise Refusal(Phrase("Each side needs a model in the combat."))

    def preview(models: Mapping[str, int]) -> list[Panel]:
        crowd, needs, why = _split(rule, models)
        return [Notes(None, [*_split_lines(setup, crowd, needs), Line(why, tone="aside")])]

    fields: list[Question[Any]] = []
    for side in SIDES:
        player = setup.player(side)
        small = Phrase("{player}: ordinary models", player=player)
        large = Phrase("{player}: large models", player=player)
        fields += [
            Number(f"{side}_small", small, 0, MOST_MODELS, 10),
            Number(f"{side}_large", large, 0, MOST_MODELS),
        ]
    hits = Phrase("Hits to roll here (optional)")
    fields.append(Number("hits", hits, high=MOST_HITS))
    large_ones = Phrase(
        "Large models count {times} times: war machines, chariots and 40 mm bases.",
        times=rule.large_counts_as,
    )
    return Form(key, rule.name, fields, check, preview, help=large_ones)


def _shoot_into_combat(play: AnyPlay, call: _Call) -> None:
    rule: StrayShots = play.pack.stray_shots
    models = play.ask(_form(rule, play.setup, call.models))
    crowd, needs, why = _split(rule, models)
    lowest = Phrase("Lowest roll that hits {player}", player=play.setup.player(crowd))
    is_hit = partial(_is_hit, play.setup, crowd)
    needs = play.decide(Number(call.key, lowest, 2, 6, sentence=is_hit), needs, why)
    if not models["hits"]:
        return
    roll = Roll(
        f"{call.key}.hits", rule.name, [D6] * models["hits"], help=is_hit(needs), needs=needs
    )
    faces = play.ask(roll)
    for side in SIDES:
        own = [face for face in faces if (face >= needs) == (side == crowd)]
        label = Phrase("Hits on {player}", player=play.setup.player(side))
        hits = Number(f"{roll.key}.{side}", label, high=len(faces))
        play.decide(hits, len(own), roll=roll, dice=roll.thrown(own))


# For a system whose pack has `stray_shots`.
STRAY_SHOTS_ACTION = action(_Call, _shoot_into_combat)


def stray_shots_action(play: AnyPlay, rule: StrayShots) -> Action:
    """Its detail repeats the last answer, which the players need while they roll."""
    used = list(filter(None, map(_Call.found_in, play.state.finished)))
    last: Wording | None = None
    if used and (needs := play.outcome(used[-1].key)):
        crowd = _split(rule, play.state.answer(used[-1].models))[0]
        last = Phrase(
            "last time: {player} on {needs}+", player=play.setup.player(crowd), needs=needs
        )
    return Action(play.state.next_call(_Call), rule.name, last, has_dice=False)


def stray_shots_article(rule: StrayShots, chapter: Wording, *, applies: bool) -> Article:
    lines = [Line(Phrase(rule.text, large=rule.large_counts_as))] if rule.text else []
    lines += [
        Line(f"{band.hit_on}+", Phrase("From a ratio of {ratio}", ratio=band.ratio))
        for band in rule.bands
    ]
    return entry_article(chapter, STRAY_SHOTS, rule, lines, applies)
