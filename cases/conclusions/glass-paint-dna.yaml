# Three disciplines, three ways to state a finding, and one conclusion:
#   glass  a measurement, weighed against reference data
#   paint  a level, where there are no reference data and the examiner judges
#   DNA    a bare ratio, worked out elsewhere
# A level is an interval, so the whole ratio is one too, and the conclusion takes its weaker end.
#
# Source: Nordgaard, Ansell, Drotz and Jaeger 2012, "Scale of conclusions for the value of
# evidence", Law, Probability and Risk 11, section 6, which has a separate case for each discipline.
# This one is only in their likeness: its facts and all its numbers are illustrative.
title: A break-in, with glass, paint and DNA
background: >-
  A painted window was forced and its pane broken. The suspect was arrested within the hour, with a
  crowbar. The three findings are taken as independent of each other under either proposition.
  Innocent transfer is left out of account.
question: BrokeIn

hypotheses:
  BrokeIn:
    text: the suspect forced the window
    otherwise: someone unrelated to the suspect forced the window

evidence:
  Glass:
    text: the refractive index of the glass on the suspect's jacket
    observed: 1.51912
  Paint:
    text: the paint on the crowbar agrees with the window frame in both layers
    observed: true
  DNA:
    text: a partial DNA profile from the frame matches the suspect
    observed: true

parameters:
  window_index:
    text: the mean refractive index of the broken pane
    value: 1.51910
    range: [1.51908, 1.51912]
    source: illustrative
  window_spread:
    text: the spread of the refractive index within the pane
    value: 0.00004
    range: [0.00003, 0.00006]
    source: illustrative
  dna_ratio:
    text: the likelihood ratio of the partial DNA profile
    value: 40
    range: [20, 80]
    source: illustrative

idioms:
  - evidence:
      hypothesis: BrokeIn
      report: Glass
      densities:
        # Student's t, since the pane's spread is estimated from a few fragments.
        true: {student_t: {location: window_index, scale: window_spread, df: 9}}
        # Glass found on clothing by chance: a smooth curve through illustrative survey values.
        false:
          kernel:
            values: [1.5132, 1.5148, 1.5160, 1.5166, 1.5171, 1.5178, 1.5183, 1.5187,
                     1.5194, 1.5201, 1.5209, 1.5218, 1.5230, 1.5252]
            bandwidth: {value: 0.001, range: [0.0005, 0.002], source: illustrative}
  - evidence: {hypothesis: BrokeIn, report: Paint, level: +1}
  - evidence: {hypothesis: BrokeIn, report: DNA, lr: dna_ratio}

checks:
  - name: the glass alone
    unset: [Paint, DNA]
    lr: 73.45
    level: +1
  - name: the level +1 stands in as its lower limit
    unset: [Glass, DNA]
    lr: 6
  - name: three findings of level +1 together reach +3
    lr: 17628
    level: +3
