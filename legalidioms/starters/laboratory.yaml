# A match reported by a laboratory, which may be a coincidence or an error. The case runs as it
# stands; change it one step at a time.
#
#   lidiom evaluate                       how strong is the result?
#   lidiom whatif --param lab_error=1%    and if errors are more common?
#   lidiom check                          do the expected results at the end still hold?
#
# Lines that start with # are notes, and lidiom ignores them. Indent with spaces, never tabs.
# Every number here is illustrative: put in your own, and say in "source" where each comes from.
# A chance can be written 0.8, 80%, 4/5 or 4 in 5.
title: A match reported by a laboratory

# The hypothesis that the evidence is weighed for, and the scale that puts the result into words.
question: Source
scale: skl

# What nobody can observe directly. "text" and "otherwise" are used in the conclusion, so word them
# to follow "that".
hypotheses:
  Source:
    text: the suspect left the trace
    otherwise: an unrelated person left the trace
    # The chance before the result is known. That is the court's business: an examiner can delete
    # this line, and the "expect" line at the end, and the likelihood ratio stays the same.
    prior: {value: 1 in 1000, source: illustrative}
  TrueMatch:
    text: the trace really matches the suspect
    otherwise: the trace really differs from the suspect

# What has been observed. Leave out "observed" for an item that is not yet known.
evidence:
  ReportedMatch:
    text: the laboratory reports a match
    otherwise: the laboratory reports no match
    observed: true

# Numbers with names. "range" is how low and how high you think the number could reasonably be.
parameters:
  match_probability:
    text: the chance that an unrelated person matches
    value: 1 in 1 000 000
    range: [1 in 10 000 000, 1 in 100 000]
    source: illustrative
  lab_error:
    text: the laboratory's error rate
    value: 1 in 1000
    range: [1 in 10 000, 1 in 100]
    source: illustrative

# How the evidence hangs on the hypotheses, in two steps. In each, "if_true" is the chance of the
# report if the hypothesis is true, and "if_false" its chance if the hypothesis is false.
idioms:
  - evidence:
      hypothesis: Source
      report: TrueMatch
      if_true: 1
      if_false: match_probability
  - evidence:
      hypothesis: TrueMatch
      report: ReportedMatch
      if_true: 1 - lab_error
      if_false: lab_error

# Results that you expect, so that a slip shows. Revise them when you change a number.
# "lr" is the likelihood ratio: how many times more probable the result is if the suspect left the
# trace than if an unrelated person did. "expect" is a chance after the evidence.
checks:
  - name: without errors the ratio would be a million
    parameters: {lab_error: 0}
    lr: 1 000 000
  - name: the error rate brings it down to about a thousand
    lr: 998.0
    level: +2
    expect: {Source: 49.98%}
