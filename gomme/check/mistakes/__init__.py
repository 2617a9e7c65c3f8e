"""The experiment that shows each cause of features/causes.toml.

Each rests on a model: a function of the reference, with that one thing wrong. The mistake is shown when the
subject answers as the model does on all the probes of that call.
"""

from . import embedding, measures, printout, ranking, world
from .suspect import Experiment

EXPERIMENTS: dict[str, Experiment] = {
    **world.EXPERIMENTS,
    **embedding.EXPERIMENTS,
    **ranking.EXPERIMENTS,
    **measures.EXPERIMENTS,
    **printout.EXPERIMENTS,
}
