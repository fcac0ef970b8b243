"""With SKIRMISH_COMPILE=1, compile the rules and the bots with mypyc into the wheel."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Left as Python. Most hold values that scripts build, which need their annotations and cached properties at
# run time, and would otherwise answer a wrong type with mypyc's error and not ours.
INTERPRETED = (
    "__init__.py",
    "rules/choices.py",
    "rules/compiling.py",
    "rules/questions.py",
    "rules/standing_orders.py",
    "rules/type_checks.py",
    "rules/model/frozen.py",
    "rules/model/gear.py",
    "rules/model/profile.py",
    "rules/model/ruleset.py",
    "rules/model/scenario.py",
    "rules/model/traits.py",
    "rules/play/referee_edits.py",
    "rules/scenes/*.py",
    "bots/hints.py",
    "bots/scene_bot.py",
)
SETUP = """
import os
from mypyc.build import mypycify
from setuptools import setup

modules = mypycify({files}, opt_level="1", debug_level="0", separate={groups})
for module in modules if os.name != "nt" else ():
    module.extra_compile_args.append("-ffp-contract=off")  # or floats, and so battles, could differ
setup(name="skirmish", packages=[], ext_modules=modules)
"""


class CompileHook(BuildHookInterface):
    wanted = os.environ.get("SKIRMISH_COMPILE") == "1"

    def dependencies(self):
        return ["mypy>=2.5", "setuptools"] if self.wanted else []

    def initialize(self, version, build_data):
        if not self.wanted or version == "editable":
            return
        self.scratch = tempfile.TemporaryDirectory()
        folder, groups = Path(self.scratch.name), []
        for name in ("rules", "bots"):
            package = shutil.copytree(Path(self.root, "skirmish", name), folder / "skirmish" / name)
            sources = [
                path for path in sorted(package.rglob("*.py")) if not any(map(path.match, INTERPRETED))
            ]
            groups.append(([path.relative_to(folder).as_posix() for path in sources], f"skirmish._{name}"))
        (folder / "skirmish" / "__init__.py").touch()
        files = [file for sources, _ in groups for file in sources]
        (folder / "setup.py").write_text(SETUP.format(files=files, groups=groups))
        subprocess.run(
            [sys.executable, "setup.py", "-q", "build_ext", "-j2", "-b", "lib"], cwd=folder, check=True
        )
        for path in filter(Path.is_file, (folder / "lib").rglob("*")):
            build_data["force_include"][str(path)] = path.relative_to(folder / "lib").as_posix()
        build_data.update(pure_python=False, infer_tag=True)
