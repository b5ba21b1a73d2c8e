round:
  description: One timed round, which is won or lost.
  trait: round
  initial: waiting
  states:
    waiting:
      on: { START: playing }
    playing:
      when: [[function, won]]
      wait: { seconds: 180, then: lost }
    won:
      on: { RESET: waiting }
    lost:
      on: { RESET: waiting }
