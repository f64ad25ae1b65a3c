# The dead letters. Each is stored with its reason, and is written to the misses file in
# dead-letter/ when its import ends. To act on them row by row, use settled.camel.yaml.
- route:
    id: step-failed
    description: Attempt → Attempt. The dead-letter channel, for an attempt that a step failed on
    from:
      uri: direct:step-failed
      steps:
        # If a destination was down, it waits. Otherwise its verdict becomes "failed".
        - process: {ref: attempt.explain}
        - filter:
            ref: attempt.isMiss
            steps:
              - to: direct:offer-miss
        - to: direct:gather

- route:
    id: offer-miss
    description: Attempt → Attempt. Shows its verdict to the route below, which cannot change it
    from:
      uri: direct:offer-miss
      steps:
        - policy:
            ref: misses.offer
            steps:
              - to: direct:misses

- route:
    id: misses
    description: Each question that ends without a film
    from:
      uri: direct:misses
      steps:
        # The body has question, status, reason and candidates.
        - log:
            loggingLevel: DEBUG
            message: "${body.question.label} is ${body.status}: ${body.reason}"
