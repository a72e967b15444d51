"""Undo and Cancel. Both ask first where dice or a hidden choice would be taken back."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from battle_assistant.battle.events import Step
from battle_assistant.battle.history import has_dice, own_moves, sealed_in
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.navigator import run_to_end
from battle_assistant.presenters.parts import Button, DicePad, Part
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.text.language import _


def _seen_by_the_gm() -> str:
    return _(
        "The app's dice will fall the same way again, and the GM sees every undo in the result."
    )


def undo(moves: Moves) -> object:
    """Takes back the last die or purchase of an answer under way, or else the last tap."""
    session, question = moves.session, moves.battle.question
    is_veiled = bool(question and question.sealed_until) and moves.unveiled_for is None
    if session.has_draft and not is_veiled:
        session.undo_draft()
        return None
    if session.undo_needs_consent:
        return _undo_if_meant(moves)
    return _take_back(moves, 1)


def _take_back(moves: Moves, taps: int) -> object:
    moves.unveiled_for = None
    return moves.make(partial(OpenBattle.undo, taps=taps))


async def _undo_if_meant(moves: Moves) -> None:
    sealed = map(moves.battle.question_for, sealed_in(moves.session.history.last_tap()))
    if hidden := next(sealed, None):
        is_meant = await moves.may_reopen(hidden)
    else:
        question = _("Take back this roll or reveal?")
        is_meant = await confirm(moves.app, question, [_seen_by_the_gm()], _("Undo"))
    if is_meant:
        await run_to_end(_take_back(moves, 1))


def _since_the_start(moves: Moves) -> Sequence[Step]:
    battle = moves.battle
    return moves.session.history.since_act(battle.current.call) if battle.question else ()


def can_cancel(moves: Moves) -> bool:
    """Whether an action or the ending waits, and the players have started it."""
    return bool(_since_the_start(moves))


def with_cancel(moves: Moves, bar: Sequence[Part]) -> Sequence[Part]:
    if not can_cancel(moves):
        return bar
    way_out = Button("cancel", _("Cancel"), partial(cancel, moves), key="escape")
    match bar:
        case [DicePad() as pad]:
            return [replace(pad, others=[way_out, *pad.others])]
    return [way_out, *bar]


def cancel(moves: Moves) -> object:
    steps = _since_the_start(moves)
    taps = sum(not step.joined for step in steps)
    notes = [_seen_by_the_gm()] if has_dice(steps) else []
    if any(move.kind in ("restart", "set-up") for move in own_moves(steps)):
        notes.append(_("What has been corrected since is taken back too."))

    async def ask_first() -> None:
        question = _("Take back what has been entered?")
        if await confirm(moves.app, question, notes, _("Take it back"), _("Keep it")):
            await run_to_end(_take_back(moves, taps))

    return ask_first() if notes else _take_back(moves, taps)
