# The dead letters are stored with their reasons, and go into the misses file in dead-letter/ when
# their import ends. To act on them row by row, use settled.camel.yaml.
- route:
    id: dead-letters
    description: Attempt → Attempt. Takes each miss, and each attempt that a step failed on
    routeConfigurationId: carry-on
    from:
      uri: direct:dead-letters
      steps:
        # After a failed step the verdict becomes "failed". If a destination was down, the rows wait.
        - process: {ref: deadLetter.explain}
        - to: direct:store
