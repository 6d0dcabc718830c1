# A witness who may be unreliable. The case runs as it stands; change it one step at a time.
#
#   lidiom evaluate                      how strong is the evidence?
#   lidiom whatif --set Reliable=false   and if the witness is unreliable?
#   lidiom check                         do the expected results at the end still hold?
#
# Lines that start with # are notes, and lidiom ignores them. Indent with spaces, never tabs.
# Every number here is illustrative: put in your own, and say in "source" where each comes from.
# A chance can be written 0.8, 80%, 4/5 or 4 in 5.
title: An identification by one witness

# The hypothesis that the evidence is weighed for.
question: Guilty

# What nobody can observe directly. "text" and "otherwise" are used in the conclusion, so word them
# to follow "that". A "prior" is the chance before the evidence below is taken into account.
hypotheses:
  Guilty:
    text: the suspect committed the offence
    otherwise: someone else committed the offence
    prior: {value: 1 in 100, source: illustrative}
  Reliable:
    text: the witness is reliable
    otherwise: the witness is unreliable
    prior: reliability

# What has been observed. Leave out "observed" for an item that is not yet known.
evidence:
  Identification:
    text: the witness picks out the suspect
    otherwise: the witness does not pick out the suspect
    observed: true

# Numbers with names. "range" is how low and how high you think the number could reasonably be.
parameters:
  reliability:
    text: the chance that the witness is reliable
    value: 80%
    range: [50%, 95%]
    source: illustrative

# How the evidence hangs on the hypotheses. A reliable witness reports the truth. An unreliable one
# picks out the suspect with the chance "if_unreliable", whoever did it.
idioms:
  - reliability:
      hypothesis: Guilty
      report: Identification
      reliable: Reliable
      if_unreliable: {value: 50%, source: illustrative}

# Results that you expect, so that a slip shows. Revise them when you change a number.
# "lr" is the likelihood ratio: how many times more probable the evidence is if the suspect
# committed the offence than if someone else did. "expect" is a chance after the evidence.
checks:
  - name: the identification
    lr: 9
    level: +1
    expect: {Guilty: 8.33%}
  - name: an unreliable witness tells us nothing
    set: {Reliable: false}
    expect: {Guilty: 1%}
