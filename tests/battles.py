"""Small battles for tests above the rules."""

from battle_assistant.battle.rolls import Roll
from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.files.documents import read_document
from battle_assistant.files.folders import shipped
from battle_assistant.rulebooks import shipped_rules
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.shelf import Shelf


def setup_of(territory="plains", attacker="Ute", defender="Jan", name="Karak Dron"):
    def army(player, faction):
        return {"player": player, "faction": faction, "points": 2000, "upgrades": ["workshop"]}

    return {
        "territory": {"type": territory, "name": name},
        "attacker": army(attacker, "skaven"),
        "defender": army(defender, "dwarfs"),
    }


def start(home, *arguments, seed="fixed", **keywords):
    setup = setup_of(*arguments, **keywords)
    return OpenBattle.start(Shelf(home), shipped_rules("mighty-realms"), setup, seed)


def go_on(session, until=None, **answers):
    """Give these answers, app dice and defaults, up to a question or until none is pending."""
    while (question := session.battle.question) and question.key != until:
        if question.key in answers:
            session.answer(question.key, answers[question.key])
        elif isinstance(question, Roll):
            session.roll(question.key)
        else:
            session.answer(question.key, question.fallback())
    return session


def example(home, name, until=None, **answers):
    """A shipped example with its own answers, up to a question or to the first turn."""
    file = read_battle_file(read_document(shipped("examples") / f"{name}.yaml"))
    session = OpenBattle.start(Shelf(home), file.rules, file.setup, "example")
    return go_on(session, until, **{**file.envelope.answers, **answers})


def finish(session, **answers):
    session.act("ending")
    return go_on(session, **answers)
