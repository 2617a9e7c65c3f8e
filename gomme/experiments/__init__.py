"""Experiments on the simulator that decide the lesson's claims. `lesson/` knows nothing of them."""
