# Step 4 of 4: what is committed goes out. Both routes are fed from the database, so a kill or a
# destination that is down only delays them.
- route:
    id: deliver
    description: → Round. Hands a round of settled rows to settled.camel.yaml
    from:
      uri: wake:deliver
      steps:
        - split:
            ref: deliveries.next
            streaming: true
            aggregationStrategy: deliveries.collect
            steps:
              # Inside, the body is a SettledRow. One that fails comes again in a later round.
              # After four refusals it is set aside.
              - policy:
                  ref: settled.offer
                  steps:
                    - to: direct:row-settled
        - filter:
            simple: "${body} != null"
            steps:
              - process: {ref: deliveries.confirm}

- route:
    id: results
    description: → Import. Writes the result files of each import with nothing pending, and ends it
    from:
      uri: wake:results
      parameters: {pause: 50, concurrentConsumers: 2}
      steps:
        # Sums up the ratings and viewings of the films whose rows have changed.
        - process: {ref: library.updateIfDue} # optional
        - split:
            ref: results.due
            steps:
              # If a step in here fails, or a row changes meanwhile, the import comes again.
              - policy:
                  ref: results.take
                  steps:
                    - process: {ref: library.update}
                    - process: {ref: results.write}
                    - filter:
                        ref: import.mayFinish
                        steps:
                          # Inside, the body is an ImportView.
                          - policy:
                              ref: finished.offer # optional
                              steps:
                                - to: direct:import-finished # optional
                          - process: {ref: versions.prune} # optional
                          - process: {ref: results.finish}
