"""Faults in users' files."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from battle_assistant.spelling import printable
from battle_assistant.wording import Phrase, Refusal, Wording


class FileFault(Refusal):
    """A refusal whose reason names the file and, where known, the line."""

    def __init__(self, file: object, cause: Wording, line: int | None = None) -> None:
        self.file = printable(str(file))
        self.cause = cause
        self.line = line
        if line is None:
            reason = Phrase("{file}: {cause}", file=self.file, cause=cause)
        else:
            reason = Phrase("{file}, line {line}: {cause}", file=self.file, line=line, cause=cause)
        super().__init__(reason)


def newer_version() -> Wording:
    return Phrase("A newer version of Battle Assistant wrote this. Update the app to open it.")


def system_cause(error: OSError) -> Wording:
    """The operating system's complaint, in the user's language where it is a common one."""
    match error.errno:
        case errno.ENOENT:
            return Phrase("There is no such file or folder.")
        case errno.EISDIR:
            return Phrase("This is a folder, not a file.")
        case errno.ENOTDIR | errno.EEXIST:
            return Phrase("A file is in the way where a folder is needed.")
        case errno.EACCES | errno.EPERM | errno.EROFS:
            return Phrase("Access is denied, or the folder is read-only.")
        case errno.ENOSPC | errno.EFBIG:
            return Phrase("The disk is full.")
    return printable(error.strerror or str(error))


@contextmanager
def accessing(file: object) -> Iterator[None]:
    """Turns the operating system's complaint into a fault of this file."""
    try:
        yield
    except OSError as error:
        raise FileFault(file, system_cause(error)) from None
