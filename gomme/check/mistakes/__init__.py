"""The experiment that shows each cause of features/causes.toml.

Most rest on a model: a function of the reference, with that one thing wrong. The mistake is shown when the
subject answers as the model does on all the probes of that call. Where a cause says only what is right
and what is not, its experiment tests just that.
"""

from . import constants, corpus, cost, embedding, generator, measures, printout, ranking, search, tokens
from .trial import Experiment

EXPERIMENTS: dict[str, Experiment] = {
    **constants.EXPERIMENTS,
    **generator.EXPERIMENTS,
    **corpus.EXPERIMENTS,
    **tokens.EXPERIMENTS,
    **embedding.EXPERIMENTS,
    **ranking.EXPERIMENTS,
    **search.EXPERIMENTS,
    **measures.EXPERIMENTS,
    **cost.EXPERIMENTS,
    **printout.EXPERIMENTS,
}
