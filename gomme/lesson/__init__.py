"""The lesson's simulator. Read it in this order: generator, concepts, corpus, embedder, world, printout."""
