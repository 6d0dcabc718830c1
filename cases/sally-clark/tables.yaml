# The numbers that trial.yaml and appeal.yaml share, so that the two differ in one finding only.
#
# Source: Fenton's tables as given by Urbaniak, for Di Bello and Urbaniak 2021, "Legal
# Probabilism", taken from a second-hand account. The ranges are illustrative.
parameters:
  first_murdered:
    text: the chance that the first death was a murder, before any medical evidence
    value: 0.078341
    source: &tables Fenton's tables as given by Urbaniak (second-hand); any range is illustrative
  second_murdered_after_murder:
    text: the chance that the second death was a murder if the first was
    value: 0.9998538
    source: *tables
  second_murdered_after_natural_death:
    text: the chance that the second death was a murder if the first was natural
    value: 0.0006396
    source: *tables
  bruising_if_murdered:
    text: the chance of bruises on a murdered child
    value: 0.05
    range: [0.02, 0.2]
    source: *tables
  bruising_if_natural:
    text: the chance of bruises after a natural death
    value: 0.01
    range: [0.005, 0.04]
    source: *tables
  disease_if_murdered:
    text: the chance of signs of disease in a murdered child
    value: 0.001
    range: [0.0002, 0.01]
    source: *tables
  disease_if_natural:
    text: the chance of signs of disease after a natural death
    value: 0.05
    range: [0.02, 0.2]
    source: *tables

templates:
  post_mortem:
    text: Bruises and signs of disease, as evidence of how one child died.
    keys: [murdered, bruising, disease]
    idioms:
      - evidence:
          hypothesis: $murdered
          report: $bruising
          if_true: bruising_if_murdered
          if_false: bruising_if_natural
      - evidence:
          hypothesis: $murdered
          report: $disease
          if_true: disease_if_murdered
          if_false: disease_if_natural
