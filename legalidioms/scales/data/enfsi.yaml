name: enfsi
title: Example scale of the ENFSI guideline for evaluative reporting
source: European Network of Forensic Science Institutes 2015
note: >-
  This follows a second-hand account, which does not say which level owns a limit. Lower limits
  are taken as inclusive, and the levels are numbered by position.
sentence: The findings give {words} to the proposition that {favoured}, rather than that {other}.
levels:
  - words: no support
    sentence: The findings give {words} to one proposition over the other.
  - {from: 2, words: weak support}
  - {from: 10, words: moderate support}
  - {from: 100, words: moderately strong support}
  - {from: 1000, words: strong support}
  - {from: 1e4, words: very strong support}
  - {from: 1e6, words: extremely strong support}
