# Sally Clark at trial: both children bruised, and no sign of disease reported in either.
# appeal.yaml changes one finding; 'lidiom compare trial.yaml appeal.yaml' shows what it does.
#
# Source: Fenton's tables as given by Urbaniak, for Di Bello and Urbaniak 2021, "Legal
# Probabilism", Stanford Encyclopedia of Philosophy. The tables and the expected figures are
# taken from a second-hand account. They are a later analysis: no court heard these numbers.
title: R v Sally Clark, the trial
background: >-
  Two infant sons of Sally Clark died suddenly. She was convicted of murdering them, and the
  conviction was quashed in 2003.
question: Guilty
include: tables.yaml

hypotheses:
  Guilty:
    text: at least one of the children was murdered
    otherwise: both children died of natural causes
  MurderA:
    text: the first child was murdered
    otherwise: the first child died of natural causes
    prior: first_murdered
  MurderB:
    text: the second child was murdered
    otherwise: the second child died of natural causes

evidence:
  BruisingA:
    text: the first child has bruises
    otherwise: the first child has no bruises
    observed: true
  BruisingB:
    text: the second child has bruises
    otherwise: the second child has no bruises
    observed: true
  DiseaseA:
    text: the first child shows signs of disease
    otherwise: the first child shows no sign of disease
    observed: false
  DiseaseB:
    text: the second child shows signs of disease
    otherwise: the second child shows no sign of disease
    observed: false

idioms:
  # The two deaths are far from independent: whatever caused one probably caused the other.
  - table:
      node: MurderB
      rows:
        - {when: {MurderA: true}, p: second_murdered_after_murder}
        - {when: {MurderA: false}, p: second_murdered_after_natural_death}
  - any_of: {node: Guilty, of: [MurderA, MurderB]}
  # A template from tables.yaml, used once for each child.
  - post_mortem: {name: A, murdered: MurderA, bruising: BruisingA, disease: DiseaseA}
  - post_mortem: {name: B, murdered: MurderB, bruising: BruisingB, disease: DiseaseB}

checks:
  - name: before any finding
    unset: [BruisingA, BruisingB, DiseaseA, DiseaseB]
    expect: {Guilty: 0.07893049}
  # The encyclopedia prints .2887 here, which disagrees with its co-author's own output.
  - name: the first child bruised
    unset: [BruisingB, DiseaseA, DiseaseB]
    expect: {Guilty: 0.2986944}
  - name: both children bruised
    unset: [DiseaseA, DiseaseB]
    expect: {Guilty: 0.6804408}
  - name: both bruised and no sign of disease, as at the trial
    expect: {Guilty: 0.7018889}
