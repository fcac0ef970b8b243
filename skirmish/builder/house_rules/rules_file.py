"""The rules and traits that the player has made in the window, kept whether or not they were saved."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from skirmish.builder.house_rules.ruleset_edits import own_traits
from skirmish.content.errors import ContentError
from skirmish.content.figures.catalogue import Catalogue
from skirmish.content.folders import user_folder
from skirmish.content.saves.codec import READ_ERRORS, Reader, RecordCodec, Writer, many
from skirmish.content.saves.folder import read_document
from skirmish.content.saves.table_format import RULESET, TRAITS
from skirmish.content.search_paths import exists
from skirmish.content.traits.loading import linked
from skirmish.content.writing import write_whole
from skirmish.rules.model.ruleset import Ruleset
from skirmish.rules.model.traits import Trait

_VERSION = 1
MOST_DRAFTS = 20


class KeptRules(NamedTuple):
    drafts: tuple[Ruleset, ...] = ()  # the latest first
    traits: tuple[Trait, ...] = ()


_KEPT = RecordCodec(KeptRules, drafts=many(RULESET), traits=TRAITS)


class RulesFile:
    """Each change is made to the file as it then is, so that two windows keep each other's work.

    A file that cannot be read is never replaced. There is then an `error`, and nothing more is written.
    """

    def __init__(self) -> None:
        self.path = user_folder() / "house-rules.json"
        self.kept = KeptRules()
        self.error: ContentError | None = None
        self.reload()

    def reload(self) -> None:
        if self.error or not exists(self.path):
            return
        try:
            document = read_document(self.path)
            if document["version"] != _VERSION:
                raise ValueError("another version")
            self.kept = Reader(document["shared"]).read(_KEPT, document["kept"])
        except (ContentError, *READ_ERRORS):
            message = "is damaged or is from a newer version. It has been left as it is; move or delete it"
            self.error = ContentError.at(self.path, "", message)

    def keep_draft(self, rules: Ruleset | None, instead_of: Ruleset | None = None) -> None:
        self.reload()
        others = [each for each in self.kept.drafts if each not in (rules, instead_of)]
        self._write(self.kept._replace(drafts=tuple([rules, *others] if rules else others)[:MOST_DRAFTS]))

    def keep_traits(self, traits: Iterable[Trait], without: str = "") -> None:
        self.reload()
        kept = {each.name: each for each in self.kept.traits if each.name != without}
        kept |= {each.name: each for each in traits}
        self._write(self.kept._replace(traits=tuple(kept.values())))

    def _write(self, kept: KeptRules) -> None:
        changed, self.kept = kept != self.kept, kept
        if changed and not self.error:
            writer = Writer()
            document = {"version": _VERSION, "kept": writer.write(_KEPT, kept), "shared": writer.shared}
            try:
                write_whole(self.path, json.dumps(document))
            except ContentError as error:
                self.error = error

    def library(self, catalogue: Catalogue, rules: Ruleset) -> Catalogue:
        """The catalogue, with the traits that are kept here, the rules' own traits, and their new gear."""
        kept = {each.name: each for each in self.kept.traits if each.name not in catalogue.traits}
        relinked = linked(catalogue.traits | kept)
        traits = catalogue.traits | {name: relinked[name] for name in kept} | own_traits(rules)
        return replace(catalogue, traits=traits).with_missing((*rules.traits, *rules.gear))
