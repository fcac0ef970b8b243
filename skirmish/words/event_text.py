"""Each event of a battle as an entry in the log."""

from skirmish.rules import events
from skirmish.rules.choices import DefenceKind
from skirmish.rules.effects.facts import traits_of
from skirmish.rules.effects.on_table import combatant_of, weapon_of
from skirmish.rules.effects.triggers import is_affliction
from skirmish.rules.events.actions import ItemChange, Placing, SpellEnd, Test
from skirmish.rules.events.combat import Fate, Mishap
from skirmish.rules.events.rounds import Interruption
from skirmish.rules.geometry.footing import Going
from skirmish.rules.model.circumstances import Occasion, Reaction
from skirmish.rules.model.figure import FISTS, Figure, State
from skirmish.rules.model.table import Table
from skirmish.rules.model.traits import Trigger
from skirmish.rules.names import counted, signed, spoken
from skirmish.rules.odds.chance import Chance
from skirmish.rules.odds.grading import Roll
from skirmish.rules.odds.ground_rolls import fall_dice
from skirmish.words import goals, terms
from skirmish.words.conditions import given_by, landing, lasting
from skirmish.words.damage import adjustment_text, by_traits, dice_sum
from skirmish.words.entry import Entry, EntryKind
from skirmish.words.referee import chance_text, face, roll_text
from skirmish.words.traits import DEEDS, explained, is_adjective, trigger_text

# What follows the figure's name in a headline.
OCCASIONS: dict[Occasion, str] = {
    "action": "attacks", "aimed-shot": "takes the aimed shot at", "follow-up": "follows up on",
    "sweep": "sweeps on to", "waylay": "attacks", "return-fire": "shoots back at",
    "parting-blow": "strikes at", "other-shot": "shoots instead at", "free-attack": "makes a free attack on",
}  # fmt: skip
REACTIONS: dict[Reaction, tuple[str, str]] = {
    "waylay": ("waylays", "{enemy} moved {where} while {name} lay in ambush."),
    "return-fire": ("returns fire on", "{enemy} shot at {name}, who lay in ambush."),
    "parting-blow": ("gets a parting blow at", "{enemy} stepped away without disengaging."),
}
DEFENCES: dict[DefenceKind, tuple[str, str]] = {
    "dodge": ("dodges", "dodge"),
    "parry": ("parries", "parry"),
    "shield-parry": ("parries with the shield", "parry with the shield"),
    "block": ("blocks", "block"),
}
TESTS: dict[Test, tuple[str, str]] = {
    "stun": ("shrugs off the stun", "reels from the blow"),
    "bleeding": ("staunches the wound", "goes on bleeding"),
    "concentration": ("keeps hold of the spell", "loses concentration"),
    "casting": ("masters the spell", "fails to master the spell"),
    "binding": ("overcomes the target's will", "fails to overcome the target's will"),
    "first-aid": ("succeeds at first aid", "fails at first aid"),
    "task": ("works to good effect", "gets nowhere"),
    "challenge": ("roars a challenge", "makes a feeble challenge"),
    "resistance": ("stands firm", "wavers"),
    "trait": ("resists", "fails to resist"),
    "balance": ("stops at the edge", "goes over the edge"),
    "climb": ("keeps a grip", "loses grip"),
    "jump": ("judges the jump", "misjudges the jump"),
    "barge": ("barges the door", "cannot budge the door"),
    "morale": ("stands firm", "loses heart"),
}
STATES: dict[State, str] = {
    "active": "comes round", "down": "goes down", "stirring": "stirs", "slain": "is slain",
    "yielded": "yields", "escaped": "gets away", "removed": "leaves the table",
}  # fmt: skip
FATES: dict[Fate, str] = {
    "wound": "", "knock-out": "Knocked out.", "bleeding": "From loss of blood.",
    "major-wound": "The major wound has told at last.", "challenge": "No nerve is left.", "exit": "",
    "healing": "", "referee": "By the referee's ruling.", "trait": "", "gap": "Over the edge.",
    "fall": "From the fall.", "morale": "The side has lost its leader or half its figures.",
}  # fmt: skip
GOINGS: dict[Going, str] = {
    "step": "", "door": "", "ladder": "takes the ladder", "climb-up": "climbs up",
    "climb-down": "climbs down", "jump": "jumps down", "leap": "leaps across", "swing": "swings across",
}  # fmt: skip
MISHAPS: dict[Mishap, str] = {
    "loses-action": "loses the next action", "falls": "loses footing", "drops": "loses grip",
    "damages": "damages what was in hand",
}  # fmt: skip
POSTURES = {
    "knelt": "kneels", "behind-shield": "kneels behind the shield", "fell": "falls prone",
    "lamed": "is lamed, and cannot stand",
}  # fmt: skip
PLACINGS: dict[Placing, str] = {
    "closed-in": "closes in", "pushed": "is forced aside", "referee": "is moved",
    "driven": "is pushed back", "followed": "follows", "stepped": "takes a free step", "fell": "",
}  # fmt: skip
ITEMS: dict[ItemChange, tuple[str, str]] = {
    "shot": ("", ""),
    "reloading": (" is reloading the {item}", "{to_go} to go."),
    "reloaded": (" reloads the {item}", ""),
    "damaged": ("'s {item} is damaged", "{left} left."),
    "broke": ("'s {item} breaks", ""),
    "dropped": (" drops the {item}", ""),
    "recovered": (" recovers the {item}", ""),
}
SPELL_ENDS: dict[SpellEnd, tuple[str, str]] = {
    "landed": ("lands", ""),
    "failed": ("fizzles", ""),
    "given-up": ("is given up", ""),
    "wounded": ("is lost", "The wound broke the caster's concentration."),
    "stunned": ("is lost", "The caster is stunned."),
    "fallen": ("is lost", "The caster is out of the fight."),
    "no-target": ("is lost", "Its target is out of sight, out of range or gone."),
    "abandoned": ("is lost", "The caster moved out of sight or range of its target."),
    "unreleased": ("is lost", "It was not released by the end of the turn."),
}
INTERRUPTIONS: dict[Interruption, str] = {
    "wounded": "Wounded.", "stunned": "Stunned.", "fallen": "Out of the fight.",
    "disarmed": "The weapon is no longer in hand.", "moved": "Moved too far.", "fumbled": "Fumbled.",
    "no-target": "There is no longer a clear shot.", "casting": "Busy with the spell.",
}  # fmt: skip


def rolled(chance: Chance, roll: Roll) -> str:
    words = f"Needs {chance_text(chance)}: rolls {roll_text(roll)}."
    reasons = [terms.modifier(each) for each in chance.modifiers if each.ease and each.ease == chance.ease]
    causes = ", ".join(cause.lower() for cause, _ in reasons)
    # `chance_text` names the traits that add points. These ease the roll in vain, or alter armour's penalty.
    others = [each for each in chance.modifiers if each.trait and each.cause != "reroll"]
    rest = [each for each in others if each.cause == "armour" or each.ease not in (0, chance.ease)]
    traits = ", ".join(" ".join(terms.modifier(each)) for each in rest)
    return " ".join(filter(None, (words, causes and f"{reasons[0][1]}: {causes}.", traits and f"{traits}.")))


def entry_for(table: Table, event: events.Event) -> Entry | None:
    """What to say of an event, given the table just before it. Bookkeeping gets no entry."""
    if (figure := getattr(event, "figure", None)) is None:
        return _of_the_battle(table, event)
    who = table.figures[figure]
    return _of_combat(table, who, event) or _of_health(table, who, event) or _of_deeds(table, who, event)


def _about(
    who: Figure, does: str, detail: str = "", kind: EntryKind = "note", number: int | None = None
) -> Entry:
    return Entry(who.side, number, f"{who.name} {does}", detail, kind)


def _of_combat(table: Table, who: Figure, event: events.Event) -> Entry | None:
    match event:
        case events.Reacted(_, enemy, reaction):
            does, why = REACTIONS[reaction]
            name, where = table.figures[enemy].name, "close" if who.weapon.kind == "melee" else "in sight"
            return _about(
                who, f"{does} {name}", why.format(name=who.name, enemy=name, where=where), "reaction"
            )
        case events.Attacked():
            return _attack(table, who, event)
        case events.Defended(_, _, way, roll, stopped):
            does, to_do = DEFENCES[way.kind]
            does = does if stopped else f"only partly {does}" if roll.succeeded else f"fails to {to_do}"
            return _about(who, does, rolled(way.chance, roll), "roll", roll.number)
        case events.Struck():
            return _blow(who, event)
        case events.Fumbled(_, number, mishap):
            return _about(who, "fumbles", f"D6 shows {number}: {MISHAPS[mishap]}.")
        case events.Tested(_, test, chance, roll):
            return _about(who, TESTS[test][not roll.succeeded], rolled(chance, roll), "roll", roll.number)
        case events.ArmourTested(_, penalty, number):
            does = "is hindered by armour" if number <= penalty else "is not hindered by armour"
            return _about(who, does, f"Hard on {penalty} or less: rolls {face(number)}.", "roll", number)
        case events.Challenged(_, target, points, nerve):
            does = f"loses {points} nerve" if points else "is unmoved"
            return _about(table.figures[target], does, f"Challenged by {who.name}; {nerve} left.")
    return None


def _attack(table: Table, who: Figure, event: events.Attacked) -> Entry:
    weapon, does = who.weapon, OCCASIONS[event.occasion]
    if does == "attacks" and weapon.kind != "melee":
        does = "attacks" if weapon.natural else "throws at" if weapon.kind == "thrown" else "shoots at"
    means = terms.title(weapon.name) + (f", {spoken(event.manoeuvre)}" if event.manoeuvre else "")
    means += ", to knock out" * event.knock_out
    detail = f"{means}. {rolled(event.chance, event.roll)}"
    if event.misfired:
        detail = f"{means}. Needs {chance_text(event.chance)}: rolls {face(event.roll.number)}"
        other = "" if event.roll.other is None else f" (not {face(event.roll.other)})"
        detail += f"{other}, a misfire."
    return _about(who, f"{does} {table.figures[event.target].name}", detail, "roll", event.roll.number)


def _blow(who: Figure, event: events.Struck) -> Entry:
    damage, armour = event.damage, event.armour
    grade = "" if event.blow in ("normal", "spell") else f"{event.blow.capitalize()}: "
    less = f", less {armour} armour" if armour or damage.armour_traits or damage.rolled_armour else ""
    less += f" on {damage.rolled_armour.dice}" if damage.rolled_armour else ""
    less += by_traits(damage.armour_traits) if less else ", ignoring armour" * (event.blow == "critical")
    sum_ = dice_sum(damage.dice, damage.bonus, damage.half_bonus, damage.adjustment)
    detail = f"{grade}{sum_} makes {event.total}{less}."
    if event.total > armour and (wound := adjustment_text(damage.wound)):
        detail += f" Wound {event.total - armour} {wound}."
    if not event.points:
        return _about(who, "is saved by armour" if 0 < event.total <= armour else "is unhurt", detail)
    if (lost := who.hit_points - event.hit_points) < event.points:
        detail += f" Only {lost} of it counts."
    where = f" in the {terms.LOCATIONS[event.location].lower()}" if event.location else ""
    return _about(who, f"takes {event.points}{where}", f"{detail} {_left(who, event.hit_points)}", "harm")


def _left(who: Figure, hit_points: int) -> str:
    return f"HP now {max(0, hit_points)} of {who.profile.hit_points}."


def _of_health(table: Table, who: Figure, event: events.Event) -> Entry | None:
    match event:
        case events.HitPointsChanged(_, "bleeding", change, hit_points):
            return _about(who, f"bleeds for {-change}", _left(who, hit_points), "harm")
        case events.HitPointsChanged(_, "trait" | "fall", change, hit_points):
            return _about(who, f"takes {-change}", f"Ignoring armour. {_left(who, hit_points)}", "harm")
        case events.HitPointsChanged(_, "healing", change, hit_points):
            return _about(who, f"heals {change}", _left(who, hit_points), "healing")
        case events.HitPointsChanged(_, _, change, hit_points):
            return _about(
                who, f"is set to {counted(hit_points, 'hit point')}", f"A change of {signed(change)}."
            )
        case events.StateChanged(_, state, why):
            does = "crumples" if who.profile.paper_tiger and state in ("down", "slain") else STATES[state]
            does = "is gone" if why == "gap" else "flees" if why == "morale" else does
            return _about(who, does, FATES[why], "healing" if state in ("active", "stirring") else "fall")
        case events.StunChanged(_, left, True):
            return _about(who, "loses a turn to the stun", f"{left} more to lose." if left else "")
        case events.StunChanged(_, 0):
            return _about(who, "is no longer stunned")
        case events.StunChanged(_, activations):
            return _about(who, "is stunned", f"For {counted(activations, 'activation')}.", "harm")
        case events.BleedingChanged(_, True):
            return _about(
                who, "is bleeding", f"Loses {counted(table.rules.bleeding, 'hit point')} a round.", "harm"
            )
        case events.BleedingChanged() if who.state in ("active", "down", "stirring"):
            return _about(who, "stops bleeding", kind="healing")
        case events.MajorWound(_, last_round):
            return _about(who, "has a major wound", f"Goes down at the end of round {last_round}.", "harm")
        case events.Tended(_, patient):
            whom = "their own wound" if patient == who.id else table.figures[patient].name
            return _about(who, f"tends {whom}", kind="healing")
    return None


def _of_deeds(table: Table, who: Figure, event: events.Event) -> Entry | None:
    match event:
        case events.Placed(_, _, why) if PLACINGS[why]:
            return _about(who, PLACINGS[why])
        case events.Stepped(how=how) if GOINGS[how]:
            return _about(who, GOINGS[how])
        case events.Halted(_, "climb-up"):
            return _about(who, "stays at the foot", "The move ends.")
        case events.Halted(_, "leap" | "swing"):
            return _about(who, "does not get across", "The move ends.")
        case events.Fell(_, _, levels):
            return _about(
                who, f"falls {counted(levels, 'level')}", f"{fall_dice(levels, table.rules)} damage.", "harm"
            )
        case events.DoorChanged(_, _, opened):
            return _about(who, "opens the door" if opened else "shuts the door")
        case events.Delayed(_, turn):
            return _about(who, "waits", f"Acts on DEX {turn.rank}, this round and the next.")
        case events.Stood():
            return _about(who, "stands up")
        case events.WentProne(_, how):
            return _about(who, POSTURES[how])
        case events.Wielded(_, slot, True):
            return _about(
                who, "raises fists" if slot == FISTS else f"readies the {spoken(who.item_name(slot))}"
            )
        case events.ItemChanged(_, slot, item, what) if what != "shot":
            to_go = counted(weapon_of(table, who, who.hand).reload - item.reloading, "action")
            facts = {"item": spoken(who.item_name(slot)), "left": counted(item.hit_points, "hit point")}
            does, detail = (words.format(**facts, to_go=to_go) for words in ITEMS[what])
            return Entry(who.side, None, who.name + does, detail)
        case events.AmbushChanged(_, ambush) if who.active:
            return _about(who, "waits in ambush" if ambush else "is no longer in ambush")
        case events.Worked(_, task, points, progress):
            name = terms.title(table.scenario.tasks[task].name)
            state = f"{progress.hit_points} to go" if progress.hit_points else "done"
            botched = " Botched: later tries are harder." * (progress.botches > table.tasks[task].botches)
            return Entry(who.side, None, f"{name}: {state}", f"{who.name} takes off {points}.{botched}")
        case events.Declared(_, kind):
            return _about(who, f"declares: {terms.ACTIONS[kind].lower()}")
        case events.ActionSpent(_, "disengage"):
            return _about(who, "disengages", "Draws no parting blows.")
        case events.ActionLost():
            return _about(who, "has no action this turn", "Still off balance from the fumble.")
        case events.Refereed():
            return Entry(None, None, "The referee steps in", f"A ruling on {who.name}.", "referee")
        case events.RollTakenBack(_, purpose):
            detail = f"{who.name} rolls again {terms.purpose(purpose)}."
            return Entry(None, None, "A roll is taken back", detail, "referee")
    return _of_magic(table, who, event) or _of_traits(table, who, event)


def _of_traits(table: Table, who: Figure, event: events.Event) -> Entry | None:
    match event:
        case events.Triggered(_, trait):
            return Entry(
                who.side, None, f"{who.name}: {spoken(trait)}", _what_is_to_come(table, who, event), "trait"
            )
        case events.GiftChanged(_, gift, True):
            gains = "is" if is_adjective(gift.trait.name) else "gains"
            detail = f"{lasting(gift)} {explained(gift.trait)}"
            kind: EntryKind = "affliction" if is_affliction(gift.trait) else "trait"
            return _about(who, f"{gains} {spoken(gift.trait.name)}", detail, kind)
        case events.GiftChanged(_, gift) if who.active:
            loses = "is no longer" if is_adjective(gift.trait.name) else "loses"
            return _about(who, f"{loses} {spoken(gift.trait.name)}")
    return None


def _what_is_to_come(table: Table, who: Figure, event: events.Triggered) -> str:
    """Only what the next entry will not say: the dice of an amount, or what a roll could avoid."""
    traits = {trait.name: trait for trait in traits_of(combatant_of(table, who))}
    # The blow may have taken the trait away, with the weapon that had it.
    effects = traits[event.trait].effects[event.effect :] if event.trait in traits else ()
    trigger = effects[0] if effects else None
    if not isinstance(trigger, Trigger) or trigger.do in ("attack", "step", "reroll"):
        return f"{terms.title(DEEDS[event.does])}."
    if not (trigger.resist or trigger.amount.terms):
        return ""
    settled = trigger._replace(to="foe", may=False, limit=None)
    return f"{trigger_text(settled, foe=table.figures[event.target].name)}."


def _of_magic(table: Table, who: Figure, event: events.Event) -> Entry | None:
    match event:
        case events.SpellBegun(_, casting, magic_points):
            at = "" if casting.target is None else f" on {table.figures[casting.target].name}"
            detail = f"Lands {landing(table, who, casting)}. {counted(magic_points, 'magic point')} left."
            return _about(who, f"begins {spoken(casting.spell.name)}{at}", detail, "spell")
        case events.SpellChanged(_, casting, "held"):
            detail = "Its target is out of reach. It may be released during the next turn's walk."
            return _about(who, f"holds {spoken(casting.spell.name)}", detail, "spell")
        case events.SpellChanged(_, casting, "turned" | "released" as how):
            at = "a square" if casting.target is None else table.figures[casting.target].name
            does, why = (
                ("turns", "Its first target is out of reach.") if how == "turned" else ("releases", "")
            )
            return _about(who, f"{does} {spoken(casting.spell.name)} on {at}", why, "spell")
        case events.SpellEnded(_, casting, end):
            does, why = SPELL_ENDS[end]
            return Entry(who.side, None, f"{who.name}'s {spoken(casting.spell.name)} {does}", why, "spell")
        case events.Enchanted(_, name, True, enchantments):
            spell, last_round = enchantments[-1]
            detail = f"Through round {last_round}." + given_by(table, spell)
            return _about(
                who, f"{'falls under' if spell.hostile else 'gains'} {spoken(name)}", detail, "spell"
            )
        case events.Enchanted(_, name):
            return Entry(who.side, None, f"{who.name}'s {spoken(name)} wears off", kind="spell")
    return None


def _of_the_battle(table: Table, event: events.Event) -> Entry | None:
    sides = table.scenario.sides
    match event:
        case events.BattleBegan(_, law) if table.rules.casting == "law":
            return Entry(None, None, f"The strength of Law is {law}", kind="spell")
        case events.RoundBegan(number):
            return Entry(None, None, f"Round {number}", kind="round")
        case events.Scheduled(turn) if turn.target is not None:
            target = table.figures[turn.target].name
            return _about(table.figures[turn.figure], f"aims at {target}", f"Shoots on DEX {turn.rank}.")
        case events.Cancelled(turn, why) if turn.kind in ("aimed-shot", "follow-up") and why != "fallen":
            lost = f"loses the {terms.OCCASIONS[turn.kind].lower()} on DEX {turn.rank}"
            return _about(table.figures[turn.figure], lost, INTERRUPTIONS[why])
        case events.Entered(newcomer, None, int()):
            return _about(newcomer, "arrives", f"For {sides[newcomer.side]}.", "reaction")
        case events.Entered(newcomer, None):
            return Entry(
                None, None, f"The referee adds {newcomer.name}", f"For {sides[newcomer.side]}.", "referee"
            )
        case events.Entered(newcomer):
            return _about(newcomer, "appears", "Acts from the next round.", "spell")
        case events.TerrainChanged(changes):
            kinds = ", ".join(dict.fromkeys(terms.TERRAINS[terrain].lower() for _, terrain in changes))
            return Entry(None, None, "The ground changes", f"{counted(len(changes), 'square')}, now {kinds}.")
        case events.ZoneHeld(number, rounds):
            goal = table.scenario.goals[number]
            held = f"A round in {goals.zone_name(goal.zone)} for {sides[goal.side]}"
            return Entry(goal.side, None, held, f"{rounds} of {counted(goal.count, 'round')}.")
        case events.StartedAgain():
            cause = "What was under way when the battle was saved no longer fits the rules."
            return Entry(None, None, "The last step starts again", cause, "referee")
        case events.SidesBeaten(beaten):
            return _beaten(table, beaten)
        case events.BattleEnded():
            ended = table.copy()
            event.apply(ended)
            return Entry(event.outcome.winner, None, *goals.outcome(ended))
    return None


def _beaten(table: Table, beaten: tuple[int, ...]) -> Entry:
    # The referee can bring a beaten side back.
    changed = sorted(set(beaten) ^ set(table.beaten))
    names = " and ".join(table.scenario.sides[side] for side in changed)
    fate = "Beaten" if len(beaten) > len(table.beaten) else "Back in the fight"
    return Entry(changed[0], None, f"{fate}: {names}", kind="fall")
