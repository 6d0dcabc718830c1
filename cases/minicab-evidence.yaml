# The evidence idiom: one hypothesis, one item of evidence, and nothing else.
#
# Source: Lagnado, Fenton and Neil 2012, "Legal idioms: a framework for evidential reasoning",
# Argument and Computation, Figures 3 and 4. All the numbers are the paper's, which offers them as
# hypothetical. minicab/case.yaml takes the next step and asks why the driver might be wrong.
title: Minicab robbery, the identification as plain evidence
background: >-
  A minicab driver was robbed at knifepoint. The police arrested a young man who lives nearby, and
  held an identification parade.
question: Guilty

hypotheses:
  Guilty:
    text: the suspect committed the robbery
    otherwise: someone else committed the robbery
    prior:
      value: 1/100
      source: Lagnado, Fenton and Neil 2012, Figure 3; 99 other youths could have done it

evidence:
  Identification:
    text: the driver picks out the suspect at the parade
    otherwise: the driver does not pick out the suspect
    observed: true

parameters:
  correct_identification:
    text: the chance that the driver picks out the robber
    value: 0.9
    range: [0.6, 0.99]
    source: Lagnado, Fenton and Neil 2012, Figure 3; the range is illustrative
  false_identification:
    text: the chance that the driver picks out an innocent suspect
    value: 0.1
    range: [0.02, 0.3]
    source: Lagnado, Fenton and Neil 2012, Figure 3; the range is illustrative

idioms:
  # The likelihood ratio is the first number over the second: 0.9 / 0.1 = 9.
  - evidence:
      hypothesis: Guilty
      report: Identification
      if_true: correct_identification
      if_false: false_identification

checks:
  - name: odds of 1 to 99, times 9, are 1 to 11 (Figure 4)
    expect: {Guilty: 8.33%}
    lr: 9
    level: +1
  - name: a failure to identify him would count for him just as much
    set: {Identification: false}
    lr: 1/9
    level: -1
