"""The finished cells of a run that is not finished, kept on disk."""

import json
import shutil
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from pydantic import TypeAdapter

from skirmish.content.folders import user_folder
from skirmish.content.saves.codec import Writer
from skirmish.content.saves.table_format import SCENARIO
from skirmish.content.writing import check_writable, write_whole
from skirmish.lab.run.studies import StudyRun
from skirmish.lab.stats.tally import Tally

_PACKAGE = Path(__file__).parents[2]
_CODE_THAT_FIGHTS = (
    "rules/**/*.py",
    "bots/**/*.py",
    "lab/run/series.py",
    "lab/stats/tally.py",
    "lab/stats/harmless.py",
)
_STAMP_LENGTH = 12
_TALLY = TypeAdapter(Tally)  # a new stamp drops what is kept, so it needs no fixed format


def stamp_of(plan: StudyRun) -> str:
    """Differs if any battle could: it covers every figure, map and rule as loaded, and the game's code."""
    digest = sha256(repr((plan.seed, plan.bot_names)).encode())
    for cell in plan.study.cells:
        writer = Writer()
        ends = [writer.write(SCENARIO, replace(end, map_file="")) for end in cell.ends]
        digest.update(json.dumps([ends, writer.shared], sort_keys=True).encode())
    for pattern in _CODE_THAT_FIGHTS:
        # Paths sort differently on Windows, where a checkout may also have other line endings.
        for source in sorted(_PACKAGE.glob(pattern), key=Path.as_posix):
            digest.update(source.read_text(encoding="utf-8").encode())
    return digest.hexdigest()[:_STAMP_LENGTH]


class Checkpoints:
    """They go in the player's folder, or else beside the report if that cannot be written in."""

    def __init__(self, plan: StudyRun, out: Path | None = None) -> None:
        self._plan, name = plan, f"{stamp_of(plan)}-{plan.battles}"
        self._folder = user_folder() / "unfinished-studies" / name
        try:
            check_writable(self._folder)
        except OSError:
            self._folder = out / f".unfinished-{name}" if out else self._folder

    def read(self) -> dict[int, Tally]:
        """A cell that is missing or damaged is simply fought again."""
        kept = {}
        for number in range(1, len(self._plan.study.cells) + 1):
            with suppress(OSError, ValueError):
                tally = _TALLY.validate_json(self._file(number).read_bytes())
                if self._is_whole(tally):
                    kept[number] = tally
        return kept

    def keep(self, number: int, tally: Tally) -> None:
        write_whole(self._file(number), _TALLY.dump_json(tally))

    def discard(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _file(self, number: int) -> Path:
        return self._folder / f"{number}.json"

    def _is_whole(self, tally: Tally) -> bool:
        return (tally.battles, len(tally.sides)) == (self._plan.battles, len(self._plan.bots))
