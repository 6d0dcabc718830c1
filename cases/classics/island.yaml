# The island problem, and the prosecutor's fallacy. A trait that 1 in 250 people have does not
# make guilt 249 in 250: the ratio is 250, and it multiplies prior odds of 1 to 100.
#
# Source: Mortera and Dawid's version of the problem. All the numbers are theirs, taken from a
# second-hand account.
title: The island problem
background: >-
  One of the 101 people on an island committed a murder, and nothing else points to any of them.
  The murderer is known to have a certain trait.
question: Guilty

hypotheses:
  Guilty:
    text: the suspect is the murderer
    otherwise: another islander is the murderer
    prior: {value: 1/101, source: Mortera and Dawid (second-hand)}

evidence:
  Match:
    text: the suspect has the murderer's trait
    otherwise: the suspect lacks the murderer's trait
    observed: true

parameters:
  trait_frequency:
    text: the frequency of the trait
    value: 0.004
    range: [0.001, 0.01]
    source: Mortera and Dawid (second-hand); the range is illustrative

idioms:
  - evidence: {hypothesis: Guilty, report: Match, if_true: 1, if_false: trait_frequency}

checks:
  - name: odds of 1 to 100, times 250
    expect: {Guilty: 0.714}
    lr: 250
    level: +2
  - name: a suspect without the trait is excluded
    set: {Match: false}
    lr: 0
