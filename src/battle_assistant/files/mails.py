"""The texts and attachments of a saved mail, or of a mailbox file."""

import re
from collections.abc import Iterator
from contextlib import suppress
from email import errors, message_from_bytes, policy
from email.message import EmailMessage
from typing import cast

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
# What the library raises on a header that it cannot parse, or on parts nested without end.
_DAMAGE = (errors.MessageError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
# Parsing a header takes quadratic time. A subject of this length still holds a chat code.
_LONGEST_HEADER = 5000
_POLICY = policy.default.clone(
    header_factory=lambda name, value: policy.default.header_factory(name, value[:_LONGEST_HEADER])
)


def mail_parts(content: bytes, name: str) -> Iterator[tuple[str, bytes] | FileFault]:
    """Each part with its name. The subject and the texts go by the mail's own."""
    damaged = FileFault(name, Phrase("This mail is damaged or cut off. Save it again."))
    mails = _NEXT_MAIL.split(content) if content.startswith(b"From ") else [content]
    for mail in filter(None, mails):
        try:
            parts = list(message_from_bytes(mail, policy=_POLICY).walk())
            for part in parts:
                if subject := part["subject"]:
                    yield name, subject.encode(errors="replace")
                if not part.is_multipart():
                    yield _opened(part, name)
            if any(isinstance(defect, _LOSSES) for part in parts for defect in part.defects):
                yield damaged
        except _DAMAGE:
            yield damaged


def _opened(part: EmailMessage, mail: str) -> tuple[str, bytes]:
    attached, kind = part.get_filename(), part.get_content_subtype()
    is_body = not attached and part.get_content_maintype() == "text"
    if is_body:
        # With an unknown character set, it is read like any file.
        with suppress(LookupError):
            text = part.get_content()
            return mail, (without_markup(text) if kind == "html" else text).encode(errors="replace")
    content = cast(bytes, part.get_payload(decode=True))
    return mail if is_body else f"{mail}/{attached or kind}", content
