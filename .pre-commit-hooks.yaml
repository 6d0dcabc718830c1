- id: lidiom-check
  name: lidiom check
  description: Validate every case and run its checks
  entry: lidiom check
  language: python
  files: (?i)\.ya?ml$
  # A change to a shared file can move any case, so the whole library is checked.
  pass_filenames: false
