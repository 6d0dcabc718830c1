# A reported match is not a true match. However rare the profile, the ratio cannot rise far above
# one over the chance of a false report: here it is 19, not a thousand million.
#
# Source: after Thompson, Taroni and Aitken 2003, from a second-hand account. The error rates are
# an example, and describe no laboratory. There is no prior, since an examiner holds none.
title: A reported DNA match
question: Source

hypotheses:
  Source:
    text: the suspect left the stain
    otherwise: an unrelated person left the stain
  TrueMatch:
    text: the two profiles are really the same
    otherwise: the two profiles really differ

evidence:
  ReportedMatch:
    text: the laboratory reports a match
    otherwise: the laboratory reports no match
    observed: true

parameters:
  match_probability:
    text: the chance that an unrelated person has the profile
    value: 1e-9
    range: [1e-10, 1e-8]
    source: &source after Thompson, Taroni and Aitken 2003 (second-hand); the range is illustrative
  error_rate:
    text: the laboratory's error rate
    value: 0.05
    range: [0.001, 0.1]
    source: *source

idioms:
  # Idioms chain: the report of the first is the hypothesis of the second.
  - evidence: {hypothesis: Source, report: TrueMatch, if_true: 1, if_false: match_probability}
  - evidence:
      hypothesis: TrueMatch
      report: ReportedMatch
      if_true: 1 - error_rate
      if_false: error_rate

checks:
  - name: the error rate sets the ratio
    lr: 19.0
    level: +1
  - name: only a laboratory that never errs earns the whole of the profile's rarity
    parameters: {error_rate: 0}
    lr: 1e9
    level: +4
