"""How the lesson's claims are decided: by a criterion on named figures, at one seed or over many."""
