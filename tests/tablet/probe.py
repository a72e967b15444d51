"""Takes the place of the app's start in Pyodide, and reports on what it finds there."""

import codecs
import dis
import io
import json
import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, SimpleNamespace

APP = Path("/app")


def imports_in(code):
    """Those inside functions too."""
    yield from (one.argval for one in dis.get_instructions(code) if one.opname == "IMPORT_NAME")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from imports_in(constant)


def modules(_):
    paths = sorted((APP / "battle_assistant").rglob("*.pyc"))
    names = [".".join(path.relative_to(APP).with_suffix("").parts) for path in paths]
    for name in names:
        import_module(name.removesuffix(".__init__"))
    asked = {name for path in paths for name in imports_in(marshal.loads(path.read_bytes()[16:]))}
    standard = [name for name in asked if name.partition(".")[0] in sys.stdlib_module_names]
    return {"imported": names, "missing": [name for name in standard if not find_spec(name)]}


def encodings(names):
    return [codecs.decode("Grünau".encode(name), name) for name in names]


def decoded(names):
    from battle_assistant.files.plain_text import decode

    return [decode("Gebiet;Art\nGrünau;Wald\nHöhle;Berg".encode(name), name) for name in names]


def deep_files(depth):
    """What each reader of users' files makes of one that is nested so deep."""
    from battle_assistant.files.chat_exports import words_in
    from battle_assistant.files.documents import parse_document
    from battle_assistant.files.mails import mail_parts
    from battle_assistant.storage.backup import restore_backup
    from battle_assistant.storage.backup_file import MARK
    from battle_assistant.storage.preferences import FILE, Preferences
    from battle_assistant.text.language import say
    from battle_assistant.wording import Refusal

    def refusal(read, *arguments):
        try:
            read(*arguments)
        except Refusal as refused:
            return say(refused.reason, "en")

    lists, home, backup = "[" * depth + "]" * depth, Path("/saves"), io.BytesIO()
    documents = [lists, '{"a":' * depth, f"a: {lists}", "- " * depth + "a", f"[a, {lists}]"]
    with zipfile.ZipFile(backup, "w") as archive:
        archive.writestr(MARK, lists)
    (home / FILE).write_text(lists)
    chat = f'{{"text": {lists}}}'
    mails = [
        b"Content-Type: message/rfc822\n\n" * depth,
        b"".join(
            b"Content-Type: multipart/mixed; boundary=%d\n\n--%d\n" % (at, at) for at in range(2000)
        ),
    ]
    return {
        "documents": [refusal(parse_document, text, "deep") for text in documents],
        "backup": refusal(restore_backup, home, backup.getvalue(), "deep"),
        "language": Preferences(home).get("language", "none"),
        "chat": words_in(chat) == chat,
        "mails": [say(next(mail_parts(mail, "deep")).reason, "en") for mail in mails],
    }


def helpers(_):
    return list(import_module("js").exported)


def connect(post, status, _sealing):
    return SimpleNamespace(post=post, **json.loads(status))


async def run(link):
    link.post(json.dumps({"kind": "found", "value": globals()[link.question](link.argument)}))
