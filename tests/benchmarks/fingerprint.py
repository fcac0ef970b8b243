"""A digest of the events of many seeded battles: `python -m tests.benchmarks.fingerprint`.

It is the same before and after a change that should alter no battle, and in the plain and compiled builds.
"""

import json
from hashlib import sha256

from skirmish.bots import BOTS, fight
from skirmish.content.saves.battle_format import EVENT
from skirmish.content.saves.codec import Writer
from tests.bots.battlefields import mirrored, wild
from tests.rules.random_battles import with_house_rules

BATTLES = {"random": 15, "quick": 40, "veteran": 18, "master": 1}

if __name__ == "__main__":
    for name, count in BATTLES.items():
        digest = sha256()
        for seed in range(count):
            for scenario in (wild(seed), mirrored(seed, figures=4), with_house_rules(wild(seed), seed)):
                writer, battle = Writer(), fight(scenario, [BOTS[name]] * len(scenario.sides), seed)
                digest.update(json.dumps([writer.write(EVENT, event) for event in battle.events]).encode())
        print(name, digest.hexdigest())
