"""The scenarios that the player has won, kept in their folder.

The file has a line of JSON for each, and is only ever added to, so two windows lose none of each other's.
"""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from skirmish.content.errors import ContentError
from skirmish.content.folders import user_folder


class Victory(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    scenario: str  # its name in the list
    side: str
    against: tuple[str, ...] = Field(min_length=1)  # the bots
    rules: str = ""  # in words, if they were not the scenario's own


def victories_path() -> Path:
    return user_folder() / "victories.jsonl"


def read_victories() -> tuple[list[Victory], list[str]]:
    """With a caution for whatever could not be read, which is left in the file."""
    path, victories, unread = victories_path(), list[Victory](), list[str]()
    try:
        lines = path.read_bytes().splitlines()
    except FileNotFoundError:
        return [], []
    except OSError as error:
        return [], [f"{path} could not be read, so no victory is marked: {error.strerror}"]
    for number, line in enumerate(lines, 1):
        try:
            victories += [Victory.model_validate_json(line)] if line.strip() else []
        except ValidationError:
            unread.append(str(number))
    caution = f"{path}, line {', '.join(unread[:5])}: damaged, or from a newer Skirmish; mend or delete it"
    return list(dict.fromkeys(victories)), [caution] * bool(unread)


def add_victory(victory: Victory) -> None:
    path = victories_path()
    if victory in read_victories()[0]:
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab", buffering=0) as file:
            # The first line break ends any line that a crash cut short.
            file.write(f"\n{victory.model_dump_json()}\n".encode())
    except OSError as error:
        raise ContentError.at(path, "", f"could not be written: {error.strerror}") from error
