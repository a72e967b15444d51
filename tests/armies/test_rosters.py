"""New Recruit's `.ros` and `.rosz`, and lists in archives and mails."""

import io
import json
import zipfile
from contextlib import suppress
from email.message import EmailMessage
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battle_assistant.armies import parse_army, read_list, read_sent
from battle_assistant.files.errors import FileFault
from battle_assistant.text.language import say
from tests.armies.layouts import LAYOUTS, TOTAL
from tests.armies.made_up import recruit_json, recruit_unit, refusal, selection

SCHEMA = "http://www.battlescribe.net/schema/rosterSchema"
SEER = recruit_unit(
    "Seer",
    "Characters",
    "Regular infantry (character)",
    selection("Seer", 150, selection("Wizard Level 3", 30), kind="model"),
)
RIDERS = recruit_unit(
    "Späher & Co", "Core", "Light cavalry", selection("Scout", 110, kind="model", number=5)
)


def element(name, entry):
    node = ElementTree.Element(name)
    for key, value in entry.items():
        if key == "$text":
            node.text = value
        elif isinstance(value, list):
            ElementTree.SubElement(node, key).extend(element(key[:-1], one) for one in value)
        else:
            node.set(key, value if isinstance(value, str) else json.dumps(value))
    return node


def as_xml(text):
    root = element("roster", {**json.loads(text)["roster"], "xmlns": SCHEMA})
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + ElementTree.tostring(root, "unicode")


def zipped(**files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def sent(content):
    return read_sent(io.BytesIO(content), "file").army


def cause(content):
    with pytest.raises(FileFault) as fault:
        sent(content)
    return say(fault.value.reason, "en")


JSON = recruit_json(SEER, RIDERS, gameSystemName="Warhammer The Old World")
ROS = as_xml(JSON)


@pytest.mark.parametrize(
    "content",
    [ROS.encode(), ROS.encode("utf-16"), f"\n\n{ROS}".encode(), zipped(ros=ROS, note="Hello")],
    ids=["ros", "utf-16", "pasted", "rosz"],
)
def test_a_roster_is_the_same_list_as_its_json(content):
    army = sent(content)
    assert army == parse_army(JSON, "list")
    assert [(u.name, u.points, u.models, u.wizard_level, u.cavalry) for u in army.units] == [
        ("Seer", 180, 1, 3, False),
        ("Späher & Co", 110, 5, 0, True),
    ]


@pytest.mark.parametrize("text", [JSON, ROS], ids=["json", "ros"])
def test_a_roster_for_another_game_says_so(text):
    assert "is for Star Raid, not for" in refusal(
        text.replace("Warhammer The Old World", "Star Raid")
    )


def test_an_older_edition_is_read_with_a_remark():
    (remark,) = read_list(ROS.replace("The Old World", "Fantasy 6th"), "list").remarks
    assert "is for Warhammer Fantasy 6th" in say(remark, "en")


@pytest.mark.parametrize("entity", ['"ha ha"', 'SYSTEM "other.txt"'])
def test_entities_are_never_expanded(entity):
    text = ROS.replace("<roster", f"<!DOCTYPE roster [<!ENTITY a {entity}>]>\n<roster")
    assert "line 2: A roster with a DOCTYPE is not read." in refusal(text.replace("Seer", "&a;"))


def test_a_wrong_value_is_named_with_its_line():
    line = ROS[: ROS.index('value="110"')].count("\n") + 1
    assert f"line {line}: “many” is not possible" in refusal(ROS.replace('"110"', '"many"'))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (ROS[:-40].encode(), "broken or cut off"),
        (b"<roster>" + b"<a>" * 100, "nested more than 40"),
        (b"<roster>" + b"<a/>" * 40_000, "more than 40000 values"),
        (zipped(ros=ROS)[:-30], "damaged or cut off"),
        (zipped(ros=" " * 9_000_000), "larger than 8000 kB"),
        (zipped(ros=ROS + " " * 3_000_000), "larger than 3000 kB"),
        (zipped(**dict.fromkeys("abcdefghi", "")), "holds many files"),
        (zipped(a=ROS, b=LAYOUTS["brackets"]), "holds 2 lists"),
        (zipped(), "not an army list"),
        (b"\x89PNG", "not a text file"),
    ],
    ids=range(10),
)
def test_a_refusal_names_its_cause(content, expected):
    assert expected in cause(content)


def test_a_saved_mail_gives_the_list_in_its_text():
    mail, text = EmailMessage(), LAYOUTS["battle detailed"]
    mail["Subject"] = "My list"
    mail.set_content(text, cte="quoted-printable")
    mail.add_alternative(f"<p>{text}</p>".replace("\n", "<br>"), subtype="html")
    assert sent(mail.as_bytes()).points == TOTAL


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.sampled_from([ROS.encode(), zipped(ros=ROS)]),
    st.lists(
        st.tuples(st.integers(0, 2000), st.integers(0, 20), st.binary(max_size=4)), max_size=4
    ),
)
def test_any_damaged_roster_is_read_or_refused(content, edits):
    for at, length, piece in edits:
        start = at % len(content)
        content = content[:start] + piece + content[start + length :]
    with suppress(FileFault):
        assert sent(content).points > 0
