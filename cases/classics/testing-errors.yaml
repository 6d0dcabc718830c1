# A match in which both samples are tested, and either test can be wrong. Two positive tests are
# far weaker evidence than two samples known to be of the same type.
#
# Source: Fenton, Neil and Hsu 2014, Figure 6. All the numbers are theirs, taken from a
# second-hand account.
title: A match with testing errors
question: Source

hypotheses:
  Source:
    text: the defendant is the source of the trace
    otherwise: someone else is the source of the trace
    prior: {value: 0.5, source: "Fenton, Neil and Hsu 2014, Figure 6 (second-hand)"}
  DefendantType:
    text: the defendant has the type
    otherwise: the defendant has another type
    prior: type_frequency
  TraceType:
    text: the trace has the type
    otherwise: the trace has another type

evidence:
  DefendantTest:
    text: the defendant tests positive for the type
    otherwise: the defendant tests negative for the type
    observed: true
  TraceTest:
    text: the trace tests positive for the type
    otherwise: the trace tests negative for the type
    observed: true

parameters:
  type_frequency:
    text: the frequency of the type
    value: 0.01
    range: [0.005, 0.02]
    source: &source Fenton, Neil and Hsu 2014, Figure 6 (second-hand); the range is illustrative
  true_positive:
    text: the chance that a sample of the type tests positive
    value: 0.99
    range: [0.95, 0.999]
    source: *source
  false_positive:
    text: the chance that a sample of another type tests positive
    value: 0.1
    range: [0.01, 0.2]
    source: *source

idioms:
  # No named idiom says "the same as his if he left it", so a table does. The first row that
  # matches counts, and the last has no 'when', so it takes what is left.
  - table:
      node: TraceType
      rows:
        - {when: {Source: true, DefendantType: true}, p: 1}
        - {when: {Source: true, DefendantType: false}, p: 0}
        - {p: type_frequency}
  - evidence:
      hypothesis: DefendantType
      report: DefendantTest
      if_true: true_positive
      if_false: false_positive
  - evidence:
      hypothesis: TraceType
      report: TraceTest
      if_true: true_positive
      if_false: false_positive

variants:
  perfect-tests: {parameters: {true_positive: 1, false_positive: 0}}

checks:
  - name: both tests positive
    expect: {Source: 62.42%, DefendantType: 34.47%}
  - name: with tests that never err
    variant: perfect-tests
    expect: {Source: 99.01%}
    lr: 100
