beacon:
  description: The life of one beacon through the night.
  trait: beacon
  initial: dark
  states:
    dark:
      on: { LIGHT: kindling }
    kindling:
      on: { GUST: dark }
      wait: { seconds: 4, then: burning }
    burning:
      when: [[function, guttering]]
    guttering:
      on: { REFUEL: burning }
      wait: { seconds: 15, then: dark }
