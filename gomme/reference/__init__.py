"""The whole lesson in plain Python. `python -m gomme.reference` prints what the lesson prints.

It needs only the standard library, and runs when copied out alone. Read it in this order:

    generator   GM1         the only source of chance
    concepts    GM2         twenty concepts, each with two surfaces
    corpus      GM1, GM9    the documents and the queries
    tokens      GM2         what keyword search sees of a text
    embedding   GM3, GM4    what embedding search sees of it
    cost        GM10        work, counted as it is done
    search      GM5         the two searches, and the rule for ties
    measures    GM6 to GM8  how good the results are
    lesson                  the parts put together
    printout                the lesson's two printed blocks
"""
