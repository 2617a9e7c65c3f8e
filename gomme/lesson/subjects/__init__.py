"""What is under test: the reference, the engine, a child process or a printout, behind one Protocol."""
