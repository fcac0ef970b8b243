"""Writing a file so that a crash or a full disk leaves the last good one."""

import os
from contextlib import suppress
from pathlib import Path

from skirmish.content.errors import ContentError


def write_whole(path: Path, text: str) -> None:
    """Replace the file with all of the text, or leave it as it was and raise `ContentError`."""
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.parent / f".{target.name[:50]}.{os.getpid()}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise ContentError.at(path, "", "is not a file; choose another name")
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8", errors="replace", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise ContentError.at(path, "", f"could not be written: {error.strerror}") from error
    finally:
        with suppress(OSError):
            draft.unlink()
