"""Army orders by commands, and a search of all that goes out for the other realms' secrets."""

import json
import random
import re

import pytest
from click.testing import CliRunner

from battle_assistant.cli import commands
from battle_assistant.exchange.chat.round_codes import sent_in

SEASON = """\
name: Nebelmeer
system: army-orders
special_order_limit: 2
realms:
  - {player: Ute, armies: [71101, 71102]}
  - {player: Jan, armies: [72301, 72302]}
  - {player: Mia, armies: [73511]}
  - {player: Tom, armies: [74001]}
alliances: [[Mia, Tom]]
rounds:
  - round: 1
    orders:
      Ute: [{special: 1, armies: [71101], text: UTES-PLAN}, {army: 71102, order: r}]
      Jan: [{special: 1, armies: [72301], text: JANS-PLAN}]
      Mia: [{army: 73511, order: r}]
    encounters:
      - armies:
          - {player: Ute, army: 71101, comes_to: a, note: UTES-NOTE}
          - {player: Jan, army: 72301, comes_to: v, note: JANS-NOTE, fate: destroyed}
        place: FORD
        winner: Ute
        outcome: LOSSES
        allowed: GMS-REASON
      - {armies: [{player: Ute, army: 71102}, {player: Mia, army: 73511}], place: SOUND}
  - round: 2
    armies_added: {Jan: [72303]}
"""
KNOWS = {
    "Ute": {"71101", "71102", "UTES-NOTE", "FORD", "LOSSES", "SOUND"},
    "Jan": {"72301", "72302", "72303", "JANS-NOTE", "FORD", "LOSSES"},
    "Mia": {"73511", "SOUND"},
    "Tom": {"74001"},
}
SECRETS = {"UTES-PLAN", "JANS-PLAN", "GMS-REASON"}.union(*KNOWS.values())
REVEALED = "    secret: no\n    orders: {Jan: [{special: 1, armies: [72303], text: JANS-PLAN}]}\n"


def secrets_in(text):
    """Also in its code, but not in the digits of a key or a time."""
    sent = sent_in(text, "message")
    content = sent and {
        k: v for k, v in json.loads(sent.content).items() if k in ("view", "private")
    }
    whole = re.sub(r"BR2-\S+", "", text) + json.dumps(content)
    return {one for one in SECRETS if re.search(rf"\b{one}\b", whole)}


class Club:
    def __init__(self, folder):
        self.folder, self.text, self.chat = folder, SEASON, []

    def file(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return str(self.folder / name)

    def run(self, device, *arguments):
        runner = CliRunner(env={"BATTLE_ASSISTANT_HOME": str(self.folder / device)})
        return runner.invoke(commands, [*arguments, "--lang", "en"], catch_exceptions=False)

    def season(self, *options):
        results = ["--results", self.file("chat.txt", "\n".join(self.chat))] if self.chat else []
        return self.run("gm", "season", self.file("season.yaml", self.text), *results, *options)

    def message(self, player=None):
        return self.season("--message", *(["--player", player] if player else [])).stdout

    def turn(self, message, player, *options):
        return self.run(player, "turn", self.file("m.txt", message), "--player", player, *options)

    def seal(self, message, player, orders):
        return self.turn(message, player, "--orders", self.file("orders.yaml", f"orders: {orders}"))


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path)


@pytest.mark.parametrize("rest", ["", REVEALED], ids=["orders", "encounters"])
def test_nothing_that_goes_to_the_group_holds_a_secret(club, rest):
    club.text += rest
    message = club.message()
    club.season("--pairings", str(pairings := club.folder / "round.yaml"))
    turns = (club.turn(message, "Tom", *options).stdout for options in ([], ["--json"]))
    for text in (message, pairings.read_text(), *turns):
        assert "Nebelmeer" in text
        assert secrets_in(text) == set()


def test_the_groups_message_is_the_same_whatever_the_secrets_are(club):
    before = club.message()
    club.text = (
        SEASON.replace("[[Mia, Tom]]", "[]").replace("74001", "5, 6") + "    orders: {Tom: []}"
    )
    assert club.message() == before


@pytest.mark.parametrize("player", KNOWS)
@pytest.mark.parametrize(
    "rest", ["", REVEALED, "    closed: yes\n"], ids=["open", "read", "closed"]
)
def test_a_private_message_holds_what_its_player_has_learnt_and_no_more(club, player, rest):
    club.text += rest
    message = club.season("--message", "--player", player.upper(), "--round", "1").stdout
    assert message.startswith(f"For {player} alone")
    assert secrets_in(message) == KNOWS[player]
    if "closed" not in rest:
        assert secrets_in(club.turn(message, player, "--json").stdout) == KNOWS[player]


def test_a_player_learns_his_own_allies_and_the_realms_that_he_has_seen(club):
    ute, mia = (json.loads(club.turn(club.message(o), o, "--json").stdout) for o in ("Ute", "Mia"))
    assert (ute["allies"], mia["allies"]) == ([], ["Tom"])
    assert [one["realm"] for one in ute["private"]["learnt"]] == ["Jan", None]
    assert (mia["armies"], mia["may"]["special_orders"]) == ([73511], 2)


def test_a_private_message_opens_for_nobody_else(club):
    result = club.turn(club.message("Ute"), "Jan", "--json")
    assert (result.exit_code, secrets_in(result.output)) == (1, set())
    assert "for Ute alone" in result.output


def test_a_chat_gives_a_player_his_own_part_with_the_latest_message(club):
    chat = club.message("Ute") + club.message("Jan")
    club.text += "    deadline: Sunday\n"
    chat += club.message()
    ute, tom = (json.loads(club.turn(chat, one, "--json").stdout) for one in ("Ute", "Tom"))
    assert (ute["armies"], ute["deadline"]) == ([71101, 71102], "Sunday")
    assert (tom["armies"], tom["private"]) == ([], None)


def test_every_sealed_sheet_of_a_round_has_one_length(club):
    dice, message = random.Random(25), club.message()
    words = ["Angriff", "wenn", "Finsterreiche", "stärker", "sonst", "Rückzug", "gegen", "Neutrale"]
    texts = (" ".join(dice.choices(words, k=80))[:400] for _ in range(2))
    full = [{"special": at, "armies": [at], "text": text} for at, text in enumerate(texts, 1)]
    full += [{"army": one, "order": dice.choice("rvan")} for one in dice.sample(range(3, 999), 60)]
    sheets = [[], [{"army": 1, "order": "n", "attacks_allies": True}], full]
    codes = [club.seal(message, "Ute", json.dumps(one)) for one in sheets]
    assert [one.exit_code for one in codes] == [0, 0, 0]
    assert len({len(one.stdout) for one in codes}) == 1
    # Discord's limit.
    assert len(codes[0].stdout) <= 2000


def test_a_sheet_that_does_not_fit_the_length_is_refused(club):
    club.text = SEASON.replace("limit: 2", "limit: 0")
    dice = random.Random(25)
    sheet = [{"army": one, "order": "a"} for one in dice.sample(range(1, 99_999), 300)]
    result = club.seal(club.message(), "Ute", json.dumps(sheet))
    assert (result.exit_code, "too much for one code" in result.output) == (1, True)


def test_a_sheet_from_the_groups_message_counts_once_the_gm_opens_it(club):
    club.chat.append(club.seal(club.message(), "Jan", "[{army: 72303, order: Nachsetzen}]").stdout)
    club.chat.append(club.seal(club.message("Tom"), "Tom", "[]").stdout)
    standing = json.loads(club.season("--json").stdout)
    assert (standing["orders_in"], standing["problems"]) == (["Jan", "Tom"], [])
    armies = "[{player: Jan, army: 72303}, {player: Tom, army: 74001}]"
    club.text += f"    encounters: [{{armies: {armies}, winner: Jan}}]\n    closed: yes\n"
    standing = json.loads(club.season("--json").stdout)
    assert standing["encounters"][0]["encounter"] == "fight-to-the-end"
    assert standing["realms"]["Tom"]["armies"] == []


def test_an_unknown_army_is_refused_by_whoever_knows_the_list(club):
    sheet = "\n  - {army: 71101}\n  - {army: 72302, order: a}"
    refused = club.seal(club.message("Ute"), "Ute", sheet)
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert "line 3" in refused.output and "Ute has no army 72302" in refused.output
    club.chat.append(club.seal(club.message(), "Ute", sheet).stdout)
    told = club.season("--message")
    assert "breaks a rule" in told.stderr
    assert secrets_in(told.stdout) == set() and "72302" not in told.stderr


def test_no_player_allows_himself_a_further_special_order(club):
    sheet = [{"special": at, "armies": [at], "text": "x", "allowed": "Me"} for at in (1, 2, 3)]
    result = club.seal(club.message(), "Ute", json.dumps(sheet))
    assert (result.exit_code, "2 special orders" in result.output) == (1, True)


def test_there_is_no_map(club):
    result = club.run("gm", "map", club.file("season.yaml", SEASON))
    assert (result.exit_code, "has no map" in result.output) == (1, True)
