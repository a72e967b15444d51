"""Chat exports and mails, as the report and the screens take them in."""

import io
import json
import random
import zipfile
from email.message import EmailMessage
from functools import cache

import pytest

from battle_assistant.exchange.chat.codes import chat_code
from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.verification.verifying import Verifier
from battle_assistant.files import parcels
from battle_assistant.files.documents import parse_document
from battle_assistant.files.walking import Delivery
from battle_assistant.session.unattended import play_file
from battle_assistant.text.language import say
from tests.cli.commands import FIELD

PICTURE = b"\xff\xd8\xff\xe0" + random.Random(1).randbytes(2000)


@cache
def result(place):
    file = read_battle_file(parse_document(FIELD.replace("Aue", place), "battle"))
    return play_file(file).result


def chat(place="Aue"):
    return f"[03.01.27, 21:07:43] Jörg: Grüße\n{chat_code(result(place))}\n"


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def mail(text, encoding="quoted-printable", attached=None):
    message = EmailMessage()
    message["Subject"] = "Ergebnis für Runde 3"
    message.set_content(text, cte=encoding)
    message.add_alternative(f"<p>{text.replace('-', '<b>-</b>')}</p>", "html", cte=encoding)
    for name, content in (attached or {}).items():
        message.add_attachment(content, "application", "octet-stream", filename=name)
    return message.as_bytes()


@pytest.fixture(params=["file", "content"])
def take(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def taken(content, named=False):
        inbox = Inbox(Verifier())
        if request.param == "content":
            inbox.add_content("sent", content, named=named)
        else:
            (path := tmp_path / "sent").write_bytes(content)
            inbox.add_file(Delivery(path.relative_to(tmp_path), named))
        return inbox

    return taken


def places(inbox):
    assert {one.status for one in inbox.results} <= {"verified"}
    return [one.battle_id.territory for one in inbox.results]


def faults(inbox):
    return " ".join(say(one.reason) for one in (*inbox.unreadable, *inbox.damaged_codes))


def test_an_export_gives_its_codes_and_attached_results_and_lists_the_rest(take):
    pictures = {f"IMG-{number}.jpg": PICTURE for number in range(9)}
    files = {"_chat.txt": chat(), "DOC-WA0001.": result("Furt").to_json(), "list.txt": "Orks"}
    inbox = take(zipped({**files, **pictures, "__MACOSX/._a.battle.json": b"\0\5"}))
    assert (places(inbox), faults(inbox)) == (["Aue", "Furt"], "")
    assert [one.source for one in inbox.results] == ["sent/_chat.txt:2", "sent/DOC-WA0001."]
    assert inbox.skipped == ["sent/list.txt", "sent/*.jpg (9)"]


def test_an_export_may_be_larger_than_any_text(take):
    film = b"\0\0\0\x18ftypmp42" + random.Random(1).randbytes(9_000_000)
    inbox = take(zipped({"VID.mp4": film, "_chat.txt": chat()}))
    assert (places(inbox), faults(inbox)) == (["Aue"], "")


def test_an_archive_without_a_result_is_listed_or_if_named_refused(take):
    content = zipped({"IMG.jpg": PICTURE})
    assert take(content).skipped == ["sent"]
    assert "holds no chat code" in faults(take(content, named=True))


@pytest.mark.parametrize("encoding", ["quoted-printable", "base64", "8bit"])
def test_a_mail_gives_each_code_once_and_its_attachments(take, encoding):
    attached = {
        "Hügel.battle.json": result("Furt").to_json().encode(),
        "chat.zip": zipped({"_chat.txt": chat("Moor")}),
    }
    inbox = take(mail(chat(), encoding, attached))
    assert (places(inbox), faults(inbox), inbox.skipped) == (["Aue", "Furt", "Moor"], "", [])
    assert inbox.results[1].source == "sent/Hügel.battle.json"


def test_a_mailbox_gives_all_its_mails(take):
    line = b"From ute Sun Jan  3 21:07:43 2027\n"
    inbox = take(b"".join(line + mail(chat(place), "base64") for place in ("Aue", "Furt")))
    assert (places(inbox), faults(inbox)) == (["Aue", "Furt"], "")


def telegram():
    code = chat_code(result("Aue"))
    parts = ["Sieg!\n" + code[:4], {"type": "phone", "text": code[4:13]}, code[13:]]
    message = {"from": "Ute", "text": parts, "text_entities": [{"type": "plain", "text": code}]}
    return json.dumps({"messages": [message, {"text": chat("Furt")}]}, indent=1)


def test_telegrams_json_gives_each_code_once_with_its_line(take):
    inbox = take(telegram().encode())
    assert (places(inbox), faults(inbox)) == (["Aue", "Furt"], "")
    assert inbox.results[0].source == "sent:5"


def test_telegrams_html_is_read_through_its_markup(take):
    code = chat_code(result("Aue"))
    text = f'Sieg<br>{code[:4]}<a href="tel:2345">{code[4:13]}</a>{code[13:]}'
    inbox = take(f'<!DOCTYPE html>\n<html><div class="text">\n{text}\n</div></html>'.encode())
    assert ([one.source for one in inbox.results], faults(inbox)) == (["sent:3"], "")


@pytest.mark.parametrize(
    "before", ["<!-- ", "<![odd[ ", "<a href='", "<a" * 50_000 + " "], ids=range(4)
)
def test_broken_markup_hides_no_code(take, before):
    inbox = take(f"<html><p\nclass='a'>Sieg</p>\n{before}\n{chat()}".encode())
    assert ([one.source for one in inbox.results], faults(inbox)) == (["sent:5"], "")


def test_a_tag_may_hold_the_sign_that_ends_it(take):
    code = chat_code(result("Aue"))
    page = f'<div>{code[:30]}<a title="A > BCD">{code[30:]}</a></div>'
    assert places(take(page.encode())) == ["Aue"]


@pytest.mark.parametrize("charset", ["iso-8859-1", "unknown-8bit"])
def test_a_mail_is_read_in_any_character_set(take, charset):
    inbox = take(f"Content-Type: text/plain; charset={charset}\n\n{chat()}".encode("latin-1"))
    assert (places(inbox), faults(inbox)) == (["Aue"], "")


def test_only_the_start_of_an_endless_header_is_read():
    content = b"MIME-Version: 1.0\nSubject: " + b"a" * 6000 + b"\n\nSieg"
    texts = [piece.text for piece in parcels.pieces_in(io.BytesIO(content), "sent")]
    assert texts == ["a" * 5000, "Sieg"]


def test_a_chat_with_a_broken_byte_still_gives_its_code(take):
    assert places(take(chat().encode() + b"\xff")) == ["Aue"]


def test_a_result_in_a_code_fence_counts(take):
    assert places(take(f"```json\n{result('Aue').to_json()}```".encode())) == ["Aue"]


@pytest.mark.parametrize(
    ("made", "told"),
    [
        (lambda: zipped({"_chat.txt": chat()})[:-30], "sent: This archive is damaged"),
        (lambda: zipped({"a.battle.json": '{"format": '}), "sent/a.battle.json, line 1"),
        (lambda: zipped({"_chat.txt": "Hallo\n" * 1_400_000}), "_chat.txt: The file is larger"),
        (lambda: zipped({"a": zipped({"b": zipped({"c": zipped({})})})}), "too many times"),
        (lambda: mail(chat(), "base64")[:-200], "sent: This mail is damaged"),
        (lambda: telegram().encode()[:-40], "export is cut off"),
        (lambda: (chat() + result("Furt").to_json()).encode(), "among other text"),
        (lambda: b"7z\xbc\xaf\x27\x1c" + PICTURE, "Only zip archives"),
    ],
)
def test_what_might_have_held_a_result_is_named(take, made, told):
    assert told in faults(take(made()))


def test_an_archive_is_read_up_to_its_most_files(take, monkeypatch):
    monkeypatch.setattr(parcels, "MOST_FILES", 3)
    inbox = take(zipped({"_chat.txt": chat(), **dict.fromkeys("abcd", "x")}))
    assert places(inbox) == ["Aue"]
    assert "more than" in faults(inbox)


@pytest.mark.parametrize(
    "packed",
    [
        zipped,
        lambda files: zipped({name: zipped({name: one}) for name, one in files.items()}),
        lambda files: mail(chat(), attached={"export.zip": zipped(files)}),
    ],
)
def test_what_unpacks_to_too_much_is_refused_before_any_text_is_read(take, monkeypatch, packed):
    monkeypatch.setattr(parcels, "MOST_UNPACKED", 100_000)
    monkeypatch.setattr(parcels, "decode", lambda *_: pytest.fail("A text was read."))
    inbox = take(packed({"_chat.txt": chat(), **dict.fromkeys("abcd", "x" * 40_000)}))
    assert "Nothing in it was read" in faults(inbox)


def test_pictures_do_not_count_towards_what_is_unpacked(take, monkeypatch):
    monkeypatch.setattr(parcels, "MOST_UNPACKED", 100_000)
    inbox = take(zipped({"IMG.jpg": PICTURE * 100, "_chat.txt": chat()}))
    assert (places(inbox), faults(inbox)) == (["Aue"], "")


def test_no_flipped_bit_of_an_archive_loses_a_result_unnoticed():
    content = zipped({"a.txt": chat(), "b.txt": chat("Furt")})
    for at in range(4, len(content)):
        flipped = bytearray(content)
        flipped[at] ^= 1 << at % 8
        inbox = Inbox(Verifier())
        inbox.add_content("sent", bytes(flipped), named=False)
        assert len(inbox.results) == 2 or inbox.unreadable, at
