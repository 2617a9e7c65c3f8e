"""The reference's own functions for each rule, read from its source."""

import inspect
from collections.abc import Callable

from gomme.reference import corpus, cost, embedding, generator, measures, search, tokens

FUNCTIONS: dict[str, tuple[Callable[..., object], ...]] = {
    "GM1": (generator.scramble, generator.draws),
    "GM2": (tokens.tokenise, tokens.shared_tokens),
    "GM3": (embedding.weigh, embedding.project),
    "GM4": (embedding.projection_row,),
    "GM5": (search.top, search.keyword_search),
    "GM6": (measures.relevant,),
    "GM7": (measures.precision, measures.recall),
    "GM8": (measures.concept_hit, measures.class_hit),
    "GM9": (corpus.whole_text,),
    "GM10": (cost.counted, search.fetch),
}


def code_of(rule: str) -> str:
    return "\n".join(map(inspect.getsource, FUNCTIONS[rule])).rstrip()
