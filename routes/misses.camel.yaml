# A dead letter is a miss (no film was matched) or a lookup that failed. It is stored with its
# reason, and is listed in the misses file in dead-letter/ when its import ends. To act on such rows
# one by one, use settled.camel.yaml.
- route:
    id: dead-letters
    description: Attempt → Attempt. Takes each miss, and each attempt that a step failed on
    routeConfigurationId: carry-on
    from:
      uri: direct:dead-letters
      steps:
        # If a step failed, the verdict becomes "failed". After an outage, the rows stay pending.
        - process: {ref: deadLetter.explain}
        - to: direct:store
