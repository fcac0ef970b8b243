"""Writing a file so that a crash or a full disk leaves the last good one."""

import os
from contextlib import suppress
from pathlib import Path

from skirmish.content.errors import ContentError


def write_whole(path: Path, text: str) -> None:
    """Replace the file with all of the text, or leave it as it was and raise `ContentError`."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise ContentError.at(path, "", f"could not be written: {error.strerror}") from error
