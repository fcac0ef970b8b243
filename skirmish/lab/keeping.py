"""The finished cells of a run that is not finished, kept on disk."""

import json
import shutil
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from skirmish.content.codec import Packer, Unpacker
from skirmish.content.folders import user_folder
from skirmish.content.writing import write_whole
from skirmish.lab.bench import Plan
from skirmish.lab.tally import Tally

_PACKAGE = Path(__file__).parent.parent
_CODE_THAT_FIGHTS = ("rules/**/*.py", "bots/**/*.py", "lab/series.py", "lab/tally.py")
_STAMP_LENGTH = 12


def stamp_of(plan: Plan) -> str:
    """Differs if any battle could: it covers every figure, map and rule as loaded, and the game's code."""
    digest = sha256(repr((plan.seed, plan.bot_names)).encode())
    for cell in plan.study.cells:
        packer, ends = Packer(), [replace(end, map_file="") for end in cell.ends]
        digest.update(json.dumps([packer.pack(ends), packer.shared], sort_keys=True).encode())
    for pattern in _CODE_THAT_FIGHTS:
        for source in sorted(_PACKAGE.glob(pattern)):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:_STAMP_LENGTH]


class KeptCells:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._folder = user_folder() / "unfinished-studies" / f"{stamp_of(plan)}-{plan.battles}"

    def read(self) -> dict[int, Tally]:
        """A cell that is missing or damaged is simply fought again."""
        kept = {}
        for number in range(1, len(self._plan.study.cells) + 1):
            with suppress(OSError, ValueError, TypeError, LookupError):
                tally = Unpacker([]).unpack(Tally, json.loads(self._file(number).read_bytes()))
                if self._is_whole(tally):
                    kept[number] = tally
        return kept

    def keep(self, number: int, tally: Tally) -> None:
        write_whole(self._file(number), json.dumps(Packer().pack(tally)))

    def discard(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _file(self, number: int) -> Path:
        return self._folder / f"{number}.json"

    def _is_whole(self, tally: Tally) -> bool:
        return (tally.battles, len(tally.sides)) == (self._plan.battles, len(self._plan.bots))
