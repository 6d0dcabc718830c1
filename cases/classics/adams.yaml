# R v Adams: one very strong finding against the defendant, and two weak ones for him. Findings
# that are independent, given the question, multiply: 200 million, times 1/9, times 1/2.
#
# Source: all the numbers are taken from second-hand accounts of the case.
title: R v Adams
background: The case against the defendant rested on a DNA match alone.
question: Guilty

hypotheses:
  Guilty:
    text: the defendant was the attacker
    otherwise: someone else was the attacker
    prior:
      value: 1 in 200 000
      source: &accounts second-hand accounts of R v Adams

evidence:
  NotIdentified:
    text: the victim does not identify the defendant
    otherwise: the victim identifies the defendant
    observed: true
  Alibi:
    text: a witness gives the defendant an alibi
    otherwise: no witness gives the defendant an alibi
    observed: true
  DNA:
    text: the defendant's DNA profile matches the attacker's
    otherwise: the defendant's DNA profile differs from the attacker's
    observed: true

parameters:
  match_probability:
    text: the chance that another man's profile matches
    value: 1 in 200 000 000
    range: [1 in 200 000 000, 1 in 2 000 000]
    source: second-hand accounts of R v Adams; the range is illustrative

idioms:
  - evidence:
      hypothesis: Guilty
      report: NotIdentified
      if_true: {value: 0.1, source: *accounts}
      if_false: {value: 0.9, source: *accounts}
  - evidence:
      hypothesis: Guilty
      report: Alibi
      if_true: {value: 0.25, source: *accounts}
      if_false: {value: 0.5, source: *accounts}
  - evidence: {hypothesis: Guilty, report: DNA, if_true: 1, if_false: match_probability}

checks:
  - name: all the evidence
    expect: {Guilty: 98.2%}
    lr: 100000000/9
    level: +4
  - name: the other evidence favours him
    unset: DNA
    lr: 1/18
  - name: a match probability a hundred times greater would leave guilt less likely than not
    parameters: {match_probability: 1 in 2 000 000}
    expect: {Guilty: 35.71%}
