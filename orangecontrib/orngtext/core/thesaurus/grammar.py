"""Contexts from dependency parses, in the labels of Universal Dependencies or of spaCy's models."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from orangecontrib.orngtext.core.arrays import Ints, Mask, spread, stable_order
from orangecontrib.orngtext.core.thesaurus.contexts import Contexts, Relation, key_of
from orangecontrib.orngtext.core.tokens import BOUNDARY
from orangecontrib.orngtext.core.words import Words

ROLES = {
    "subject": ("nsubj", "obl:agent", "sb"),
    # The subject of a passive is the object of the active.
    "object": ("obj", "dobj", "nsubj:pass", "nsubjpass", "oa"),
    "indirect object": ("iobj", "dative", "da"),
    "adjective": ("amod", "nk"),
    "modifier": ("compound", "nmod", "poss", "ag"),
    "oblique": ("obl",),
    "preposition": ("case",),
    "prepositional object": ("pobj",),
    "agent": ("agent",),
}
"""The labels of each role. A label with a subtype that is not listed counts as its type."""

_ROLE_OF = {label: role for role, labels in ROLES.items() for label in labels}


@dataclass(frozen=True, eq=False)
class Parse:
    """For each position of a text, that of its head (its own for a root), and its label's id.

    The masks tell the nouns, adjectives and adpositions among the positions.
    """

    heads: Ints
    label_ids: Ints
    labels: Sequence[str]
    is_noun: Mask
    is_adjective: Mask
    is_adposition: Mask

    def has_role(self, role: str) -> Mask:
        roles = (_ROLE_OF.get(x) or _ROLE_OF.get(x.partition(":")[0]) for x in self.labels)
        return np.array([own == role for own in roles], bool).take(self.label_ids)


def grammar_contexts(words: Words, parse: Parse) -> Contexts:
    """Curran and Moens's six relations. Each is a context of both its words."""
    terms, heads = words.tokens.ids, parse.heads.copy()
    role = {name: parse.has_role(name) for name in ROLES}
    prepositions = np.full(len(terms), BOUNDARY, terms.dtype)
    # Universal Dependencies hang a preposition on its noun; of `out of`, the last word is kept.
    cases = np.flatnonzero(role["preposition"] & parse.is_adposition)
    prepositions[heads.take(cases)] = terms.take(cases)
    # spaCy's English and German models hang the noun on its preposition.
    is_below = (role["prepositional object"] | role["adjective"]) & parse.is_noun
    is_below &= (parse.is_adposition | role["agent"]).take(heads)
    is_agent = is_below & role["agent"].take(heads)
    prepositions[is_below] = terms.take(heads[is_below])
    heads[is_below] = parse.heads.take(heads[is_below])
    is_prepositional = (role["modifier"] | role["oblique"] | is_below) & (prepositions != BOUNDARY)

    is_linked = (heads != np.arange(len(heads))) & (terms != BOUNDARY)
    is_linked &= terms.take(heads) != BOUNDARY
    noun = parse.is_noun & is_linked
    adjective = parse.is_adjective & is_linked
    relations = []
    for of_dependent, of_head, is_dependent, verbal in (
        ("subject of {}", "has subject {}", noun & (role["subject"] | is_agent), True),
        ("object of {}", "has object {}", noun & role["object"], True),
        ("indirect object of {}", "has indirect object {}", noun & role["indirect object"], True),
        ("describes {}", "described as {}", adjective & role["adjective"], False),
        ("modifies {}", "modified by {}", noun & role["modifier"] & ~is_prepositional, False),
    ):
        below = np.flatnonzero(is_dependent)
        above = heads.take(below)
        relations += [
            _relation(of_dependent, below, key_of(terms[above]), verbal),
            _relation(of_head, above, key_of(terms[below])),
        ]
    below = np.flatnonzero(noun & is_prepositional & ~is_agent)
    above = heads.take(below)
    relations += [
        _relation("{} {} ___", below, key_of(terms[above], prepositions[below])),
        _relation("___ {} {}", above, key_of(prepositions[below], terms[below])),
    ]
    return Contexts(terms, np.flatnonzero(words.is_content.take(terms)), relations, words.terms)


def _relation(template: str, owners: Ints, keys: Ints, verbal: bool = False) -> Relation:
    order, owners = stable_order(owners)
    return Relation(template, partial(_looked_up, owners, keys.take(order)), verbal)


def _looked_up(owners: Ints, keys: Ints, positions: Ints) -> tuple[Ints, Ints]:
    firsts = np.searchsorted(owners, positions)
    found = spread(firsts, np.searchsorted(owners, positions, "right") - firsts)
    return owners.take(found), keys.take(found)
