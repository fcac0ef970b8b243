"""Events: the record of a battle, and the only way that its table changes."""

from skirmish.rules.events.actions import *
from skirmish.rules.events.base import *
from skirmish.rules.events.combat import *
from skirmish.rules.events.rounds import *
from skirmish.rules.events.traits import *
