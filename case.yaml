
question: H
hypotheses: {C: {prior: 0.5}, H: }
evidence: {E: {observed: true}}
idioms:
  - evidence: {hypothesis: C, report: H, if_true: 0.99, if_false: 0.01}
  - evidence: {hypothesis: C, report: E, if_true: 0.99, if_false: 0.01}
