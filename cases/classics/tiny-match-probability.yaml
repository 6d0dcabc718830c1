# A match probability so small that ordinary computer arithmetic would call the posterior exactly
# 1. The figure is exact, and no more credible for that: the model leaves out laboratory error and
# relatives, and either would swamp it. See reported-match.yaml.
#
# Source: Verheij, Bex, Timmer and Vlek 2015. The numbers are theirs, from a second-hand account.
title: A very small match probability
question: Source

hypotheses:
  Source:
    text: the suspect left the trace
    otherwise: someone else left the trace
    prior: {value: 1/8001, source: "Verheij, Bex, Timmer and Vlek 2015 (second-hand)"}

evidence:
  Match:
    text: the suspect's DNA profile matches the trace
    otherwise: the suspect's DNA profile differs from the trace
    observed: true

parameters:
  match_probability:
    text: the chance that someone else's profile matches
    value: 6.6e-22
    source: Verheij, Bex, Timmer and Vlek 2015 (second-hand)

idioms:
  - evidence: {hypothesis: Source, report: Match, if_true: 1, if_false: match_probability}

checks:
  - name: the remaining doubt is tiny, and not 0
    expect: {Source=false: 5.28e-18}
    lr: 1.515e21
    level: +4
