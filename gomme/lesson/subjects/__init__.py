"""What is under test: the reference, a child process or a printout, behind one Protocol."""
