# Two findings count twice only if they are independent. Two cameras that caught the same angle in
# the same light make the same mistake, and the second then adds nothing. Compare each finding's
# ratio alone with its ratio given the rest.
#
# The facts and all the numbers are illustrative.
title: Two cameras that may be dependent
question: Present

hypotheses:
  Present:
    text: the suspect was at the scene
    otherwise: the suspect was elsewhere
    prior: {value: 0.1, source: illustrative}
  SameView:
    text: the two cameras caught the same view
    otherwise: the two cameras caught different views
    prior: same_view

evidence:
  FirstCamera:
    text: the first camera shows someone like the suspect
    otherwise: the first camera shows nobody like the suspect
    observed: true
  SecondCamera:
    text: the second camera shows someone like the suspect
    otherwise: the second camera shows nobody like the suspect
    observed: true

parameters:
  same_view:
    text: the chance that the two cameras caught the same view
    value: 0.5
    range: [0.1, 0.9]
    source: illustrative
  likeness_if_present:
    text: the chance that a camera shows a likeness if the suspect was there
    value: 0.9
    range: [0.7, 0.99]
    source: illustrative
  likeness_if_absent:
    text: the chance that a camera shows a likeness if the suspect was elsewhere
    value: 0.05
    range: [0.01, 0.2]
    source: illustrative

idioms:
  - evidence:
      hypothesis: Present
      report: FirstCamera
      if_true: likeness_if_present
      if_false: likeness_if_absent
  - dependent:
      hypothesis: Present
      report: SecondCamera
      copies: FirstCamera
      dependent: SameView
      if_true: likeness_if_present
      if_false: likeness_if_absent

checks:
  - name: independent cameras multiply, 18 times 18
    set: {SameView: false}
    lr: 324
    level: +2
  - name: a copy adds nothing
    set: {SameView: true}
    lr: 18
  # 18 times (0.5 + 0.5 * 0.9) / (0.5 + 0.5 * 0.05)
  - name: an even chance of dependence takes most of the second camera's value
    lr: 228/7
    level: +1
