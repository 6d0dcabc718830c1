# "Someone else" may be a brother or a stranger, and a brother matches far more often. Against the
# two together the result is a Bayes factor, which depends on how they are weighted. The output
# therefore gives the ratio against each of them too.
#
# Source: Nordgaard, Ansell, Drotz and Jaeger 2012, "Scale of conclusions for the value of
# evidence", Law, Probability and Risk 11, section 5.1. The paper gives no numbers for this example:
# these are illustrative.
title: The suspect, his brother or a stranger
background: The suspect has one brother, whose DNA profile is not known.
question:
  proposition: Donor=suspect
  alternative: Donor=brother|stranger
  # Still no prior for the suspect. These say only how the alternative divides.
  weights: {brother: 1, stranger: strangers}

hypotheses:
  Donor:
    states:
      suspect: the suspect left the blood stain
      brother: the suspect's brother left the blood stain
      stranger: an unrelated person left the blood stain

evidence:
  Match:
    text: the stain's DNA profile matches the suspect's
    otherwise: the stain's DNA profile differs from the suspect's
    observed: true

parameters:
  strangers:
    text: the weight of all unrelated people together, the brother's being 1
    value: 99
    range: [9, 9999]
    source: illustrative
  brother_matches:
    text: the chance that a brother has the same profile
    value: 1 in 5 000
    range: [1 in 20 000, 1 in 1 000]
    source: illustrative
  stranger_matches:
    text: the chance that an unrelated person has the same profile
    value: 1e-9
    range: [1e-10, 1e-8]
    source: illustrative

idioms:
  - evidence:
      hypothesis: Donor
      report: Match
      likelihoods: {suspect: 1, brother: brother_matches, stranger: stranger_matches}

checks:
  # 1 / (0.01 / 5000 + 0.99e-9)
  - name: one brother in a hundred decides the result
    lr: 499753
    level: +3
  - name: against the brother alone
    question: {proposition: Donor=suspect, alternative: Donor=brother}
    lr: 5000
    level: +2
  - name: against a stranger alone
    question: {proposition: Donor=suspect, alternative: Donor=stranger}
    lr: 1e9
    level: +4
