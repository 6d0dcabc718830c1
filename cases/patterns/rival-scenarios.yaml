# Each party tells a story, and a story is a set of events. Evidence for an event that both
# stories contain does nothing to choose between them, however strong it is. The third state keeps
# room for the chance that neither story is the truth.
#
# The facts and all the numbers are illustrative.
title: A burglary, and two stories about a fingerprint
question: {proposition: Story=burglary, alternative: Story=visit}

hypotheses:
  Story:
    states:
      burglary: the defendant burgled the flat
      visit: the defendant only visited the flat, and someone else burgled it
      neither: the defendant never had anything to do with the flat
    source: illustrative
    prior: {burglary: 0.1, visit: 0.1, neither: 0.8}
  WasInside:
    text: the defendant has been inside the flat
    otherwise: the defendant has never been inside the flat
  HadLaptop:
    text: the defendant had the stolen laptop
    otherwise: the defendant never had the stolen laptop
  WasInvited:
    text: the tenant invited the defendant in
    otherwise: the tenant never invited the defendant in

evidence:
  Fingerprint:
    text: a mark in the flat agrees with the defendant's fingerprint
    otherwise: no mark in the flat agrees with the defendant's fingerprint
    observed: true
  Pawnbroker:
    text: a pawnbroker says that the defendant brought in the laptop
    otherwise: the pawnbroker does not say that the defendant brought in the laptop
    observed: true
  Invitation:
    text: the tenant's phone holds an invitation to the defendant
    otherwise: the tenant's phone holds no invitation to the defendant
    observed: false

parameters:
  pawnbroker_reliable:
    text: the chance that the pawnbroker is a reliable witness
    value: 0.9
    range: [0.6, 0.98]
    source: illustrative

idioms:
  - scenario:
      node: Story
      stories:
        burglary: [WasInside, HadLaptop]
        visit: [WasInside, WasInvited]
      # Each event's chance where the story does not contain it.
      otherwise:
        WasInside: {value: 0.001, source: illustrative}
        HadLaptop: {value: 0.01, range: [0.001, 0.05], source: illustrative}
        WasInvited: {value: 0.05, range: [0.01, 0.2], source: illustrative}
  - evidence:
      hypothesis: WasInside
      report: Fingerprint
      if_true: {value: 0.5, source: illustrative}
      if_false: {value: 0.0001, source: illustrative}
  - reliability: {hypothesis: HadLaptop, report: Pawnbroker, reliable: pawnbroker_reliable}
  - evidence:
      hypothesis: WasInvited
      report: Invitation
      if_true: {value: 0.6, range: [0.3, 0.9], source: illustrative}
      if_false: 0

checks:
  - name: the fingerprint does not choose between the stories
    unset: [Pawnbroker, Invitation]
    lr: 1
  - name: though it nearly rules out that neither is true
    unset: [Pawnbroker, Invitation]
    expect: {Story=neither: 0.4776%}
  - name: the pawnbroker and the missing invitation do choose
    expect: {Story=burglary: 97.45%}
    lr: 39.05
    level: +1
