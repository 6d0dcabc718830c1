# The reliability idiom: a report has two possible causes, the fact and a faulty source.
#
# Source: Lagnado, Fenton and Neil 2012, "Legal idioms: a framework for evidential reasoning",
# Argument and Computation, Figures 5 to 7. All the numbers are the paper's, which offers them as
# hypothetical.
#
# Try, in this folder:
#   lidiom evaluate
#   lidiom whatif --set Reliable=false
title: Minicab robbery, the identification
background: >-
  A minicab driver was robbed at knifepoint. The police arrested a young man who lives nearby, and
  held an identification parade.
question: Guilty

hypotheses:
  Guilty:
    text: the suspect committed the robbery
    otherwise: someone else committed the robbery
    prior:
      value: 1/100
      source: Lagnado, Fenton and Neil 2012, Figure 5; 99 other youths could have done it
  Reliable:
    text: the victim is a reliable witness
    otherwise: the victim is an unreliable witness
    prior: reliability

evidence:
  Identification:
    text: the victim picks out the suspect at the parade
    otherwise: the victim does not pick out the suspect
    observed: true

parameters:
  reliability:
    text: the chance that the victim is a reliable witness
    value: 0.8
    range: [0.5, 0.95]
    source: Lagnado, Fenton and Neil 2012, Figure 5; the range is illustrative

idioms:
  # The idiom's defaults are the paper's: a reliable witness is always right, and an unreliable
  # one picks out the suspect half of the time, whoever the robber was.
  - reliability:
      hypothesis: Guilty
      report: Identification
      reliable: Reliable

variants:
  unreliable: {set: {Reliable: false}}
  reliable: {set: {Reliable: true}}

checks:
  - name: before the parade an identification is not expected (Figure 6a)
    unset: Identification
    expect: {Identification: 10.8%}
  # With so many other possible robbers, a poor witness is the likelier of the two explanations.
  - name: the identification raises guilt, and lowers trust in the witness (Figure 6b)
    expect: {Guilty: 8.33%, Reliable: 7.41%}
    lr: 9
    level: +1
  - name: an unreliable witness explains the identification away (Figure 7a)
    variant: unreliable
    expect: {Guilty: 1%}
    lr: 1
  - name: a reliable witness leaves no doubt (Figure 7b)
    variant: reliable
    expect: {Guilty: 100%}
    lr: inf
