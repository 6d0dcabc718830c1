# Motive and opportunity come before the act, so they are parents of guilt, not evidence of it.
# Each has its own evidence, and that evidence has its own reliability.
#
# Because the findings bear on what leads to guilt, their ratio depends on the table of guilt
# itself. The output calls it a Bayes factor for that reason.
#
# Source of the pattern: Lagnado, Fenton and Neil 2012, "Legal idioms: a framework for evidential
# reasoning", Argument and Computation, Figure 8. The facts and all the numbers are illustrative.
title: A warehouse fire, with motive and opportunity
question: Guilty

hypotheses:
  Guilty:
    text: the owner set the fire
    otherwise: the owner did not set the fire
  Motive:
    text: the owner needed the insurance money
    otherwise: the owner had no need of the insurance money
    prior: {value: 0.2, range: [0.1, 0.4], source: illustrative}
  Opportunity:
    text: the owner was at the warehouse that evening
    otherwise: the owner was elsewhere that evening
    prior: {value: 0.3, range: [0.1, 0.5], source: illustrative}

evidence:
  Debts:
    text: the accounts show heavy debts
    otherwise: the accounts show no heavy debts
    observed: true
  Sighting:
    text: a neighbour says that the owner was there
    otherwise: the neighbour does not say that the owner was there
    observed: true

parameters:
  sets_fire_with_motive:
    text: the chance that the owner set the fire, given both motive and opportunity
    value: 0.4
    range: [0.2, 0.6]
    source: illustrative
  sets_fire_without_motive:
    text: the chance that the owner set the fire, given opportunity but no motive
    value: 0.02
    range: [0.005, 0.05]
    source: illustrative
  neighbour_reliable:
    text: the chance that the neighbour is a reliable witness
    value: 0.8
    range: [0.5, 0.95]
    source: illustrative

idioms:
  # Opportunity is laid over motive: without it guilt is impossible, and with it motive decides.
  - motive:
      hypothesis: Guilty
      motive: Motive
      if_true: sets_fire_with_motive
      if_false: sets_fire_without_motive
  - opportunity: {hypothesis: Guilty, requires: Opportunity}
  - evidence:
      hypothesis: Motive
      report: Debts
      if_true: {value: 0.9, source: illustrative}
      if_false: {value: 0.1, source: illustrative}
  # A probability in place of a node makes the node, here Sighting.reliable.
  - reliability: {hypothesis: Opportunity, report: Sighting, reliable: neighbour_reliable}

checks:
  - name: before the evidence
    unset: [Debts, Sighting]
    expect: {Guilty: 2.88%}
  - name: evidence of motive and opportunity raises guilt
    expect: {Guilty: 22.48%}
    lr: 9.779
  - name: but even both for certain do not prove the act
    set: {Motive: true, Opportunity: true}
    expect: {Guilty: 40%}
  - name: without opportunity there is no guilt, whatever the motive
    set: {Opportunity: false}
    expect: {Guilty: 0}
