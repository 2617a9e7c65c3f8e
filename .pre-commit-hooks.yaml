- id: gomme-audit
  name: gomme audit
  description: Holds the figures and printed blocks of a folder's texts to their code.
  entry: gomme audit
  args: [.]
  language: python
  # A change to a module or a data file can make any text stale, so whole folders are audited.
  pass_filenames: false
