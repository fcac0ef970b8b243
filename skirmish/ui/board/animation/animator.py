"""How each event is acted out."""

from functools import partial
from math import dist

from skirmish.rules import events
from skirmish.rules.combat.spells import centre_of
from skirmish.rules.geometry.grid import distance
from skirmish.rules.model.figure import ON_TABLE, Casting, Figure
from skirmish.rules.model.gear import WeaponKind
from skirmish.rules.names import signed
from skirmish.ui.art import effects, theme
from skirmish.ui.board import colours
from skirmish.ui.board.animation import banners
from skirmish.ui.board.animation.cues import Cues, Script
from skirmish.ui.board.animation.missiles import (
    Picture,
    direction,
    draw_flames,
    draw_lightning,
    draw_missile,
    draw_spit,
    draw_tracer,
    orb,
)
from skirmish.ui.board.animation.stunts import TESTS, Stunts
from skirmish.ui.board.camera import Point
from skirmish.ui.board.drawing.canvas import CHEST, between, raised
from skirmish.ui.board.drawing.markings import spell_icon
from skirmish.ui.board.portraits import CONDITION_MARKS
from skirmish.ui.sound import SoundName
from skirmish.words import terms
from skirmish.words.conditions import leaning
from skirmish.words.event_text import entry_for

_MISSILES: dict[WeaponKind, Picture] = {
    "bow": effects.arrow,
    "crossbow": effects.bolt,
    "thrown": effects.javelin,
}
_DEFENDED: dict[str, tuple[str, SoundName]] = {
    "dodge": ("Dodged", "dodge"), "parry": ("Parried", "parry"), "shield-parry": ("Parried", "block"),
    "block": ("Blocked", "block"),
}  # fmt: skip
_ITEM_NEWS = {"reloading": "Reloading", "reloaded": "Loaded", "broke": "Broken!", "dropped": "Dropped!"}


class Animator:
    def __init__(self, cues: Cues) -> None:
        self._table, self._motion, self._camera, self._play = cues.table, cues.motion, cues.camera, cues.play
        self._say, self._throw, self._burst = cues.say, cues.throw, cues.burst
        self.stunts = Stunts(cues)
        self._manoeuvre = ""  # of the latest attack
        self._unannounced = False  # the latest trigger was a press, or what a manoeuvre costs its maker

    def script(self, event: events.Event) -> Script:
        figures, stunts = self._table.figures, self.stunts
        unannounced, self._unannounced = self._unannounced, False
        match event:
            case events.Placed():
                yield from stunts.place(event, figures[event.figure])
            case events.Halted():
                yield from stunts.halt(event, figures[event.figure])
            case events.Fell():
                yield from stunts.fall(event, figures[event.figure])
            case events.DoorChanged():
                yield from stunts.work_door(event, figures[event.figure])
            case events.Delayed():
                yield from stunts.delay(event, figures[event.figure])
            case events.Tested() if event.test in TESTS:
                stunts.pressing = False
                yield from stunts.test(event, figures[event.figure])
            case events.StateChanged(why="gap"):
                return  # it is seen to go as it is placed in the gap
            case events.StateChanged(why="morale"):
                yield from stunts.flee(figures[event.figure])
            case events.Entered(newcomer, None, int()):
                yield from stunts.arrive(newcomer)
            case events.GiftChanged(figure, gift, gained) if unannounced or (
                not gained and gift.until_activation
            ):
                if gained and stunts.pressing:
                    self._say(figures[figure].square, terms.title(gift.trait.name), colours.AFFLICTED)
            case events.Attacked():
                yield from self._attack(event, figures[event.figure], figures[event.target])
            case events.Defended():
                yield from self._defend(event, figures[event.figure], figures[event.attacker])
            case events.Struck():
                yield from self._suffer(event, figures[event.figure], figures[event.attacker])
            case events.StateChanged():
                yield from self._change_state(event, figures[event.figure])
            case events.Reacted():
                self.raise_alarm(event)
                yield 1.0 if event.reaction == "waylay" else 0.6
            case events.SpellEnded(caster, casting, "landed"):
                yield from self._land(figures[caster], casting)
            case events.Tested(figure, test, chance, roll):
                resists = test in ("resistance", "trait")
                self._throw(
                    figures[figure],
                    "Resistance" if test == "trait" else terms.title(test),
                    chance,
                    roll,
                    second=resists,
                )
                if test == "trait" and roll.succeeded:
                    self._say(figures[figure].square, "Resisted", colours.PLAIN, delay=0.3)
                yield 0.5
            case events.Triggered():
                yield from self._trigger(event, figures[event.figure], figures[event.target])
            case events.RoundBegan(number):
                if not self._motion.shows("alarm"):
                    self._motion.add(partial(banners.draw_round, words=f"Round {number}"), 1.3, "banner")
                yield 0.35
            case events.Entered(newcomer):
                self._motion.gesture(newcomer.id, "appear", 0.5)
                self._burst(effects.smoke, raised(newcomer.square, CHEST), 2, 0.8)
                yield 0.4
            case events.TerrainChanged(changes):
                self._play("fall")
                for square, _ in changes[:12]:
                    self._burst(effects.smoke, square, 2, 0.9)
                yield 0.6
            case _:
                yield from self._remark(event)

    def raise_alarm(self, event: events.Reacted) -> None:
        """Who reacts, from where, and why."""
        source, target = (self._table.figures[each].square for each in (event.figure, event.enemy))
        entry = entry_for(self._table, event)
        assert entry is not None
        banner = partial(
            banners.draw_alarm,
            near=min(source, target, key=lambda square: square[1]),
            icon="attack" if event.reaction == "parting-blow" else "ambush",
            name=terms.OCCASIONS[event.reaction],
            who=entry.headline,
            why=entry.detail,
        )
        self._motion.clear("banner")
        self._motion.add(banner, 3.2, "alarm")
        ends = partial(self._places_of, event.figure, event.enemy)
        self._motion.add(partial(banners.draw_spotlight, ends=ends), 2, "ground")
        self._camera.show(source)
        self._play("waylay")

    def _trigger(self, event: events.Triggered, bearer: Figure, target: Figure) -> Script:
        """A manoeuvre was named as the attack began, and a press is plain to see."""
        presses = self.stunts.pressing = event.does == "press"
        if presses or event.trait == self._manoeuvre:
            self._unannounced = presses or target is bearer
            return
        chest = self._motion.chest_of(bearer)
        self._camera.show(bearer.square)
        self._say(bearer.square, terms.title(event.trait), colours.TRAIT)
        self._burst(partial(effects.glow, colour=colours.TRAIT), chest, 1.5, 0.5)
        if distance(bearer.square, target.square) > 1 and event.does != "attack":
            spark = partial(orb, colour=colours.TRAIT)
            self._motion.add(
                partial(draw_missile, picture=spark, start=chest, end=self._motion.chest_of(target)), 0.3
            )
        yield 0.3

    def _places_of(self, *figures: int) -> list[Point]:
        return [self._motion.place_of(self._table.figures[each])[0] for each in figures]

    def _remark(self, event: events.Event) -> Script:
        """The events that need only a word over the figure."""
        sound: SoundName | None = None
        match event:
            case events.HitPointsChanged(figure, why, change):
                words, colour = signed(change), colours.BLOOD if change < 0 else colours.GOOD
                sound = "heal" if why == "healing" else "hit" if why in ("trait", "fall") else None
                if why in ("trait", "fall") and self._table.figures[figure].active:
                    self._motion.gesture(figure, "flinch", 0.35)
            case events.GiftChanged(figure, gift, True):
                words, colour = terms.title(gift.trait.name), CONDITION_MARKS[leaning(gift.trait)][1]
            case events.GiftChanged(figure, gift) if self._table.figures[figure].active:
                self._say(
                    self._table.figures[figure].square, f"{terms.title(gift.trait.name)} ends", theme.MUTED
                )
                return
            case events.WentProne(figure, "fell"):
                words, colour, sound = "Prone", colours.WARNING, "fall"
                if not self._table.figures[figure].prone:
                    self._motion.gesture(figure, "topple", 0.25)
            case events.AmbushChanged(figure, True):
                words, colour = "In ambush", colours.WARNING
            case events.Scheduled(turn) if turn.kind == "aimed-shot":
                figure, words, colour = turn.figure, "Aiming", colours.ATTACK
            case events.ItemChanged(figure, _, _, what) if what in _ITEM_NEWS:
                words, colour, sound = _ITEM_NEWS[what], theme.CREAM, "reload" if "load" in what else "block"
            case events.StunChanged(figure, activations, wearing_off) if activations or wearing_off:
                words, colour = "Stunned", colours.WARNING
            case events.BleedingChanged(figure, True):
                words, colour = "Bleeding", colours.BLOOD
            case events.MajorWound(figure):
                words, colour = "Major wound", colours.BLOOD
            case events.Fumbled(figure) | events.ActionLost(figure):
                words = "Off balance" if isinstance(event, events.ActionLost) else "Fumble!"
                colour = colours.WARNING
            case events.SpellBegun(figure, casting):
                words, colour, sound = f"{terms.title(casting.spell.name)}…", colours.SPELL, "spell-start"
                self._burst(effects.glow, self._motion.chest_of(self._table.figures[figure]), 2, 0.7)
            case events.SpellChanged(figure, _, "held" | "turned" as how):
                words, colour = f"Spell {how}", colours.SPELL
            case events.SpellEnded(figure, _, end) if end != "fallen":
                words, colour = "Spell lost", colours.SPELL
            case events.Enchanted(figure, spell, True):
                words, colour = terms.title(spell), colours.LAW
            case events.Worked(figure, _, points):
                words, colour = f"+{points} done" if points else "No progress", theme.GOLD
            case events.Challenged(_, figure, points):
                words, colour = f"−{points} nerve" if points else "Unmoved", colours.WARNING
            case _:
                return
        square = self._table.figures[figure].square
        self._camera.show(square)
        self._say(square, words, colour)
        if sound:
            self._play(sound)
        yield 0.35

    def _attack(self, event: events.Attacked, attacker: Figure, target: Figure) -> Script:
        motion, weapon, way = self._motion, attacker.weapon, direction(attacker.square, target.square)
        hits = event.roll.succeeded and not event.misfired
        self._camera.show(target.square)
        motion.clear("defence-dice")
        self._manoeuvre = event.manoeuvre
        if hits or not attacker.profile.paper_tiger:
            self._throw(
                attacker,
                terms.title(event.manoeuvre or weapon.name),
                event.chance,
                event.roll,
                target,
                misfired=event.misfired,
            )
            yield 0.25
        chest = motion.chest_of(target)
        if weapon.kind == "melee":
            motion.gesture(attacker.id, "strike", 0.34, way * (0.62 if event.manoeuvre else 0.45))
            self._play("swing")
            yield 0.14
            self._burst(effects.slash, between(chest, motion.chest_of(attacker), 0.25), 1.2, 0.26, way)
            yield 0.08
        else:
            wide = way.rotate(70) * 0.7 + way
            yield from self._shoot(
                attacker, chest if hits else (chest[0] + wide.x, chest[1] + wide.y), event.misfired
            )
        if not hits:
            self._say(
                (attacker if event.misfired else target).square,
                "Misfire" if event.misfired else "Miss",
                theme.CREAM,
            )
            yield 0.3

    def _shoot(self, shooter: Figure, mark: Point, misfired: bool) -> Script:
        start, kind = self._motion.chest_of(shooter), shooter.weapon.kind
        way = direction(start, mark)
        muzzle = start[0] + way.x * 0.7, start[1] + way.y * 0.7
        if misfired:
            self._play("misfire")
            self._burst(effects.smoke, raised(start, -0.2), 0.9, 0.7)
            yield 0.1
        elif shooter.weapon.natural:
            fiery = "fire" in shooter.weapon.tags
            self._play("fire" if fiery else "swing")
            self._motion.gesture(shooter.id, "strike", 0.5, way * 0.15)
            self._motion.add(partial(draw_flames if fiery else draw_spit, start=muzzle, end=mark), 0.6)
            yield 0.4
        elif kind == "firearm":
            self._play("gunshot")
            self._motion.gesture(shooter.id, "lunge", 0.2, way * -0.12)
            self._burst(effects.smoke, (muzzle[0] + way.x * 0.5, muzzle[1] + way.y * 0.5), 2.2, 1.5)
            self._burst(effects.musket_flash, muzzle, 2.4, 0.22, way)
            self._motion.add(partial(draw_tracer, start=muzzle, end=mark), 0.14)
            yield 0.14
        else:
            self._play("bow")
            seconds = min(0.55, 0.12 + dist(start, mark) * 0.028)
            self._motion.add(partial(draw_missile, picture=_MISSILES[kind], start=muzzle, end=mark), seconds)
            yield seconds

    def _defend(self, event: events.Defended, figure: Figure, attacker: Figure) -> Script:
        kind, way = event.defence.kind, direction(figure.square, attacker.square)
        self._throw(figure, terms.DEFENCES[kind], event.defence.chance, event.roll, attacker, second=True)
        yield 0.24
        if not event.roll.succeeded:
            return
        words, sound = _DEFENDED[kind]
        self._play(sound)
        self._motion.gesture(
            figure.id, "lunge", 0.4, way.rotate(125) * 0.45 if kind == "dodge" else way * 0.16
        )
        if kind != "dodge":
            x, y = self._motion.chest_of(figure)
            self._burst(effects.sparks, (x + way.x * 0.42, y + way.y * 0.42), 1.3, 0.35)
        if event.stopped:
            self._say(figure.square, words, colours.PLAIN)
        yield 0.42 if event.stopped else 0.18

    def _suffer(self, event: events.Struck, figure: Figure, attacker: Figure) -> Script:
        if event.points:
            self._play("hit")
            self._motion.gesture(figure.id, "flinch", 0.35, direction(attacker.square, figure.square) * 0.16)
            grade = f" {event.blow}!" if event.blow in ("special", "critical") else ""
            self._say(
                figure.square, f"−{event.points}{grade}", theme.mix(colours.BLOOD, theme.WHITE, 0.25), 24
            )
        else:
            self._play("block")
            self._burst(effects.sparks, self._motion.chest_of(figure), 1.1, 0.3)
            self._say(figure.square, "Armour holds" if event.total else "No harm", colours.LAW)
        yield 0.2 if event.blow == "spell" else 0.36

    def _change_state(self, event: events.StateChanged, figure: Figure) -> Script:
        if event.state == "active" or event.state not in ON_TABLE:
            self._say(
                figure.square,
                terms.STATES[event.state] if event.state != "active" else "Comes round",
                theme.CREAM,
            )
            self._motion.gesture(figure.id, "appear" if event.state == "active" else "vanish", 0.5)
            yield 0.4
        elif figure.active:
            paper = figure.profile.paper_tiger
            self._play("crumple" if paper else "fall")
            if paper or not figure.prone:
                self._motion.gesture(figure.id, "fall", 0.5 if paper else 0.32)
            if not paper:
                self._say(figure.square, terms.STATES[event.state], theme.CREAM)
            yield 0.3 if paper else 0.5

    def _land(self, caster: Figure, casting: Casting) -> Script:
        spell, centre = casting.spell, centre_of(self._table, casting.target, casting.square)
        start, end, kind = raised(caster.square, -0.9), raised(centre, CHEST), spell_icon(casting.spell)
        self._camera.show(centre)
        if kind == "lightning":
            self._play("spell-land")
            self._motion.add(partial(draw_lightning, start=start, end=end), 0.45)
        else:
            self._motion.add(partial(draw_missile, picture=orb, start=start, end=end), 0.35)
            yield 0.35
            self._play("fire" if kind == "fire" else "spell-land")
        if kind == "fire":
            self._burst(effects.fireburst, raised(centre, -0.2), min(7, 2 * spell.area + 2), 0.8)
        elif spell.damage is not None:
            self._burst(effects.sparks, end, 1.8, 0.45)
        else:
            self._burst(
                partial(effects.glow, colour=colours.SPELL if spell.hostile else colours.GOOD), end, 2.2, 0.7
            )
        yield 0.4
