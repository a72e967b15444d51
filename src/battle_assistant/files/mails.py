"""The texts and attachments of a saved mail, or of a mailbox file."""

import email
import re
from collections.abc import Iterator
from contextlib import suppress
from email import errors
from email.header import decode_header, make_header
from email.message import Message

from battle_assistant.files.chat_exports import without_markup
from battle_assistant.files.errors import FileFault
from battle_assistant.wording import Phrase

_NEXT_MAIL = re.compile(rb"^From \S+ .*\d:\d\d.*\n", re.MULTILINE)
_LOSSES = (
    errors.CloseBoundaryNotFoundDefect,
    errors.StartBoundaryNotFoundDefect,
    errors.NoBoundaryInMultipartDefect,
    errors.InvalidBase64CharactersDefect,
    errors.InvalidBase64LengthDefect,
    errors.InvalidBase64PaddingDefect,
)


def mail_parts(content: bytes, name: str) -> Iterator[tuple[str, bytes] | FileFault]:
    """Each part with its name. The subject and the texts go by the mail's own."""
    damaged = FileFault(name, Phrase("This mail is damaged or cut off. Save it again."))
    mails = _NEXT_MAIL.split(content) if content.startswith(b"From ") else [content]
    for mail in filter(None, mails):
        try:
            parts = list(email.message_from_bytes(mail).walk())
        except RecursionError:
            yield damaged
            continue
        for part in parts:
            if subject := part["subject"]:
                yield name, _header(subject).encode(errors="replace")
            if not part.is_multipart():
                yield _opened(part, name)
        if any(isinstance(defect, _LOSSES) for part in parts for defect in part.defects):
            yield damaged


def _header(raw: str) -> str:
    with suppress(errors.HeaderParseError, LookupError, ValueError):
        return str(make_header(decode_header(raw)))
    return str(raw)


def _opened(part: Message, mail: str) -> tuple[str, bytes]:
    payload = part.get_payload(decode=True)
    content = payload if isinstance(payload, bytes) else b""
    if attached := part.get_filename():
        return f"{mail}/{_header(attached)}", content
    if part.get_content_maintype() != "text":
        return f"{mail}/{part.get_content_subtype()}", content
    try:
        text = content.decode(part.get_content_charset("utf-8"))
    except (LookupError, ValueError):
        text = content.decode(errors="replace")
    words = without_markup(text) if part.get_content_subtype() == "html" else text
    return mail, words.encode(errors="replace")
