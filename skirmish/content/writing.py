"""Writing files: a crash or a full disk leaves the last good one, and a name works on every system."""

import os
import re
import shutil
import stat
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from skirmish.content.errors import ContentError
from skirmish.rules.names import normalise

_LONGEST_STEM = 50
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


def is_reserved(file_name: str) -> bool:
    """Whether Windows takes the name for a device, whatever its suffix."""
    return bool(_WINDOWS_DEVICE.fullmatch(file_name))


def file_stem(name: str) -> str:
    """The words of a name as a file's name. It is empty if there are none."""
    stem = "-".join(re.findall(r"\w+", normalise(name)))[:_LONGEST_STEM].rstrip("-")
    return f"my-{stem}" if is_reserved(stem) else stem


def write_whole(path: Path, content: str | bytes) -> None:
    """Replace the file with all of the content, or leave it as it was and raise `ContentError`."""
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.parent / f".{target.name[:50]}.{os.getpid()}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise ContentError.at(path, "", "is not a file; choose another name")
        if is_read_only(target):
            raise ContentError.at(path, "", "is read-only; choose another name")
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content.encode(errors="replace") if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise _unwritable(path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def is_read_only(path: Path) -> bool:
    """Renaming over such a file would succeed, so it has to be asked."""
    return path.is_file() and not path.stat().st_mode & stat.S_IWUSR


def write_new(paths: Iterable[Path], content: Callable[[Path], str]) -> Path:
    """Write to the first of the paths that no file has. Two processes never get the same one."""
    for path in paths:
        # The name is claimed by another file, so that no reader sees this one empty.
        claim = path.with_name(f".{path.name[:200]}.claim")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if os.path.lexists(path) or not _create(claim):
                continue
        except OSError as error:
            raise _unwritable(path, error) from error
        try:
            if not os.path.lexists(path):
                write_whole(path, content(path))
                return path
        finally:
            with suppress(OSError):
                claim.unlink()
    raise ContentError.at(path, "", "is there already; choose another name, or delete it first")


def _create(path: Path) -> bool:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def check_writable(folder: Path) -> None:
    """Raises `OSError` if nothing could be written there. `tempfile` would retry for ever on Windows."""
    folders = (folder.absolute(), *folder.absolute().parents)
    probe = next(filter(os.path.lexists, folders)) / f".skirmish.{os.getpid()}.tmp"
    probe.touch()
    probe.unlink()


def _unwritable(path: Path, error: OSError) -> ContentError:
    return ContentError.at(path, "", f"could not be written: {error.strerror}")
