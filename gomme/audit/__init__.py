"""A lesson's own text: its code, its printed blocks, and the figures and claims in its prose."""
