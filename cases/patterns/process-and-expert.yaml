# A forensic result has two sources of error: the process that makes the image or profile, and the
# expert who reads it. A second expert checks the first, but cannot check the process they share.
#
# Source of the pattern: Lagnado, Fenton and Neil 2012, "Legal idioms: a framework for evidential
# reasoning", Argument and Computation, section 3.2. The facts and all the numbers are illustrative.
title: A fingermark, the process and the experts
question: Source

hypotheses:
  Source:
    text: the suspect left the fingermark
    otherwise: someone else left the fingermark
  ImageAgrees:
    text: the developed image agrees with the suspect's print
    otherwise: the developed image differs from the suspect's print
  ProcessSound:
    text: the mark was developed and labelled correctly
    otherwise: the mark was distorted or mislabelled
    prior: 1 - process_fault

evidence:
  FirstExpert:
    text: the first expert reports agreement
    otherwise: the first expert reports no agreement
    observed: true
  # Not yet asked. 'lidiom preassess' says what asking could add.
  SecondExpert:
    text: a second expert, working blind, reports agreement
    otherwise: a second expert, working blind, reports no agreement

parameters:
  chance_agreement:
    text: the chance that another person's mark agrees as closely
    value: 1 in 100 000
    range: [1 in 1 000 000, 1 in 10 000]
    source: illustrative
  process_fault:
    text: the chance of a fault in developing or labelling the mark
    value: 0.001
    range: [0.0001, 0.01]
    source: illustrative
  expert_lapse:
    text: the chance that an expert's reading is unreliable
    value: 0.01
    range: [0.002, 0.05]
    source: illustrative

idioms:
  - reliability:
      hypothesis: Source
      report: ImageAgrees
      reliable: ProcessSound
      if_false: chance_agreement
      if_unreliable: {value: 0.1, range: [0.01, 0.5], source: illustrative}
  - reliability: {hypothesis: ImageAgrees, report: FirstExpert, reliable: 1 - expert_lapse}
  - reliability: {hypothesis: ImageAgrees, report: SecondExpert, reliable: 1 - expert_lapse}

checks:
  - name: with one expert, the expert is the weak link
    lr: 194.6
    level: +2
  - name: with two, the process is
    set: {SecondExpert: true}
    lr: 7388
    level: +3
  - name: a disagreement leaves next to nothing of the experts' evidence
    set: {SecondExpert: false}
    lr: 1
