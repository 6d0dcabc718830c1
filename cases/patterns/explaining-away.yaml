# Two causes compete to explain one effect. Blood on a coat points to the assault until an
# innocent cause is found, and then it points there much less.
#
# Source of the pattern: Lagnado, Fenton and Neil 2012, "Legal idioms: a framework for evidential
# reasoning", Argument and Computation, section 3.2. The facts and all the numbers are illustrative.
title: Blood on a coat, and an innocent explanation
question: Assault

hypotheses:
  Assault:
    text: the suspect assaulted the victim
    otherwise: someone else assaulted the victim
    prior: {value: 0.05, source: illustrative}
  Nearby:
    text: the suspect came by just after the assault
    otherwise: the suspect did not come by after the assault
    prior: {value: 0.1, source: illustrative}
  Willing:
    text: the suspect would help an injured stranger
    otherwise: the suspect would not help an injured stranger
    prior: {value: 0.3, source: illustrative}
  Helped:
    text: the suspect gave the victim first aid
    otherwise: the suspect gave the victim no first aid

evidence:
  Blood:
    text: the victim's blood is on the suspect's coat
    otherwise: none of the victim's blood is on the suspect's coat
    observed: true
  Paramedic:
    text: a paramedic says that the suspect gave first aid
    otherwise: the paramedic does not say that the suspect gave first aid
    observed: true

parameters:
  blood_from_assault:
    text: the chance that the assault leaves blood on the attacker's coat
    value: 0.7
    range: [0.4, 0.9]
    source: illustrative
  blood_from_first_aid:
    text: the chance that first aid leaves blood on the helper's coat
    value: 0.6
    range: [0.3, 0.9]
    source: illustrative

idioms:
  - all_of: {node: Helped, of: [Nearby, Willing]}
  # Each number is the chance that this cause alone would do it. 'leak' is every other cause.
  - causes:
      effect: Blood
      causes: {Assault: blood_from_assault, Helped: blood_from_first_aid}
      leak: {value: 0.001, source: illustrative}
  - evidence:
      hypothesis: Helped
      report: Paramedic
      if_true: {value: 0.9, source: illustrative}
      if_false: {value: 0.001, range: [0.0001, 0.01], source: illustrative}

variants:
  blood-alone: {unset: Paramedic}

checks:
  - name: the blood alone
    variant: blood-alone
    expect: {Assault: 66.18%}
    level: +1
  - name: the paramedic explains it away
    below: blood-alone
    expect: {Assault: 7.352%}
    level: 0
