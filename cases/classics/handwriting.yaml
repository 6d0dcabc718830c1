# Sides made of several propositions. Each side's likelihood is an average over its propositions,
# weighted by their priors, so the ratio is a Bayes factor: it moves when those priors do. Here it
# is near 1, although single pairs of propositions have ratios from 0.06 to 95.
#
# Source: Biedermann, Voisard and Taroni 2012. The numbers are theirs, taken from a second-hand
# account that gives the four propositions by their labels only.
title: Handwriting, with two propositions on each side
question: Account=Hp1|Hp2

hypotheses:
  Account:
    states:
      Hp1: the prosecution's first proposition holds
      Hp2: the prosecution's second proposition holds
      Hd1: the defence's first proposition holds
      Hd2: the defence's second proposition holds
    source: Biedermann, Voisard and Taroni 2012 (second-hand)
    prior: {Hp1: 0.45, Hp2: 0.05, Hd1: 0.02, Hd2: 0.48}

evidence:
  Features:
    text: the handwriting has the features observed
    otherwise: the handwriting has other features
    source: Biedermann, Voisard and Taroni 2012 (second-hand)
    observed: true

idioms:
  - evidence:
      hypothesis: Account
      report: Features
      likelihoods: {Hp1: 0.95, Hp2: 0.06, Hd1: 0.01, Hd2: 0.95}

checks:
  # The source rounds to four decimals, which is coarser than a check's three significant digits.
  - name: the four posteriors
    expect: {Account=Hp1: 0.4821, Account=Hp2: 0.0034, Account=Hd1: 0.0002, Account=Hd2: 0.5143}
    within: 0.00005
  - name: the Bayes factor is 0.861 over 0.9124
    lr: 0.9437
    level: 0
  - name: one proposition against one other needs no priors
    question: {proposition: Account=Hp1, alternative: Account=Hd1}
    lr: 95
