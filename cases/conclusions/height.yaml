# A measurement. No exact height has a probability, so the ratio is one of densities: how high
# each side's curve stands at 177 cm.
#
# Source: Nordgaard, Ansell, Drotz and Jaeger 2012, "Scale of conclusions for the value of
# evidence", Law, Probability and Risk 11, section 5.1. The 177 cm is the paper's; it gives no
# densities, so these are illustrative.
title: A height of 177 cm
background: The height of a disguised person was estimated from an image.
question: Person=man

hypotheses:
  Person:
    states:
      man: the person in the image is a man
      woman: the person in the image is a woman

evidence:
  Height:
    text: the estimated height in centimetres
    observed: 177

parameters:
  men_mean:
    text: the mean height of men in centimetres
    value: 180
    range: [178, 182]
    source: illustrative
  women_mean:
    text: the mean height of women in centimetres
    value: 166
    range: [164, 168]
    source: illustrative

idioms:
  # The spreads must cover the error of the estimate as well as the variety of people.
  - evidence:
      hypothesis: Person
      report: Height
      densities:
        man: {normal: {mean: men_mean, sd: {value: 7, range: [6, 8], source: illustrative}}}
        woman: {normal: {mean: women_mean, sd: {value: 6, range: [5, 7], source: illustrative}}}

checks:
  # (6/7) exp((11/6)^2 / 2 - (3/7)^2 / 2)
  - name: 177 cm says little
    lr: 4.198
    level: 0
  - name: 190 cm would say much more
    set: {Height: 190}
    lr: 921.0
    level: +2
