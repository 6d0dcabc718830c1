# The sign of a level follows the proposition that was asked about, not guilt. The police ask
# whether the passport is authentic, so signs of forgery get a negative level.
#
# Source: Nordgaard, Ansell, Drotz and Jaeger 2012, "Scale of conclusions for the value of
# evidence", Law, Probability and Risk 11, section 3. The paper gives no findings or numbers for
# this example: these are illustrative.
title: Is the passport authentic?
question: Authentic

hypotheses:
  Authentic:
    text: the passport is authentic
    otherwise: the passport is a forgery

evidence:
  Inkjet:
    text: the background pattern is printed by inkjet
    otherwise: the background pattern is printed as the issuer prints it
    observed: true

parameters:
  inkjet_if_authentic:
    text: the chance of an inkjet background in an authentic passport
    value: 1 in 50 000
    range: [1 in 500 000, 1 in 20 000]
    source: illustrative
  inkjet_if_forged:
    text: the chance of an inkjet background in a forgery
    value: 0.6
    range: [0.4, 0.9]
    source: illustrative

idioms:
  - evidence:
      hypothesis: Authentic
      report: Inkjet
      if_true: inkjet_if_authentic
      if_false: inkjet_if_forged

checks:
  - name: a forgery gets a negative level
    lr: 1/30000
    level: -3
  - name: the opposite question gets the mirrored level
    question: Authentic=false
    lr: 30000
    level: +3
