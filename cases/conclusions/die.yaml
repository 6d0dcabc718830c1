# How much is level +1? As much as one roll of twelve on a die suspected of favouring twelve.
# The ratio is exactly 6, and a limit belongs to the level further from 0.
#
# Source: Nordgaard, Ansell, Drotz and Jaeger 2012, "Scale of conclusions for the value of
# evidence", Law, Probability and Risk 11, section 5.3. All the numbers are the paper's.
title: The twelve-sided die
background: A twelve-sided die is suspected of showing twelve on every second roll.
question: Loaded

hypotheses:
  # No prior: that is for the court. The ratio does not need one.
  Loaded:
    text: the die is loaded
    otherwise: the die is fair

evidence:
  Roll:
    source: Nordgaard, Ansell, Drotz and Jaeger 2012, section 5.3
    states:
      one: the die shows one
      two: the die shows two
      three: the die shows three
      four: the die shows four
      five: the die shows five
      six: the die shows six
      seven: the die shows seven
      eight: the die shows eight
      nine: the die shows nine
      ten: the die shows ten
      eleven: the die shows eleven
      twelve: the die shows twelve
    observed: twelve

idioms:
  - evidence:
      hypothesis: Loaded
      report: Roll
      if_true: {one: 1/22, two: 1/22, three: 1/22, four: 1/22, five: 1/22, six: 1/22,
                seven: 1/22, eight: 1/22, nine: 1/22, ten: 1/22, eleven: 1/22, twelve: 1/2}
      if_false: {one: 1/12, two: 1/12, three: 1/12, four: 1/12, five: 1/12, six: 1/12,
                 seven: 1/12, eight: 1/12, nine: 1/12, ten: 1/12, eleven: 1/12, twelve: 1/12}

variants:
  five: {set: {Roll: five}}

checks:
  - name: a twelve is just level +1
    lr: 6/1
    level: +1
  # The paper prints 0.54, which is 6/11 cut short; rounded, it is 0.55.
  - name: a five favours the fair die, too slightly to leave level 0
    variant: five
    lr: 6/11
    level: 0
