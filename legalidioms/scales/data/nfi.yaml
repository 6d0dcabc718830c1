name: nfi
title: Verbal terms of the Netherlands Forensic Institute
source: Netherlands Forensic Institute
note: >-
  This follows a second-hand account, which does not say which level owns a limit. Lower limits
  are taken as inclusive, and the levels are numbered by position.
sentence: The findings are {words} if {favoured} than if {other}.
levels:
  - words: about equally probable
    sentence: The findings are {words} under either proposition.
  - {from: 2, words: slightly more probable}
  - {from: 10, words: more probable}
  - {from: 100, words: much more probable}
  - {from: 1e4, words: very much more probable}
  - {from: 1e6, words: extremely much more probable}
