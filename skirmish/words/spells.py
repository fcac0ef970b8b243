"""What a spell does, in a few words."""

from skirmish.rules.model.profile import Spell
from skirmish.rules.names import counted, signed, spoken


def spell_effects(spell: Spell) -> str:
    facts = (
        spell.damage and f"{spell.damage} damage",
        spell.area and f"{2 * spell.area + 1}×{2 * spell.area + 1} squares",
        spell.ignores_armour and "ignores armour",
        spell.dodge and "can be dodged",
        spell.heals and f"heals {spell.heals}",
        spell.armour and f"{signed(spell.armour)} armour",
        spell.melee_chance and f"{signed(spell.melee_chance)} to melee attacks",
        spell.melee_damage and f"{signed(spell.melee_damage)} melee damage",
        spell.gives and f"gives {spoken(spell.gives.name)}",
        spell.lasting and counted(spell.rounds, "round"),
        spell.stuns and f"stuns for {counted(spell.stuns, 'turn')}",
        spell.summons and f"summons {spell.summons.name}",
    )
    return ", ".join(str(fact) for fact in facts if fact)
