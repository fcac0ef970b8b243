"""The largest inputs that the game accepts. Each is well above real use."""

MAX_BOARD_SIDE = 200
MAX_FIGURES = 400
MAX_SIDES = 4
MAX_DICE = 100
MAX_DIE_SIDES = 100
MAX_NUMBER = 1000  # any characteristic, skill, range or count of points
MAX_ROUNDS = 1000
MAX_NAME_LENGTH = 80
MAX_PURSUERS = 6
MAX_MANOEUVRES = 20  # for one side of a scene
MAX_GADGETS = 10
MAX_BATTLES = 100_000_000  # in one run, of a scenario or a whole study
MAX_JOBS = 256
MAX_AXES = 6  # things that one study varies
MAX_AXIS_VALUES = 50
MAX_CELLS = 1000
MAX_SEED = 2**63 - 1
MAX_LIKES = 20  # in a chain of rulesets, figures or gear
MAX_EFFECTS = 20  # in a trait
MAX_TRAITS = 30  # in a list of them
MAX_TRAIT_DICE = 20  # in all the effects of a trait
MAX_STEPS = 12  # of a push or a free step
