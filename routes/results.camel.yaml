# Step 4 of 4: delivers the settled rows (those with an outcome), and writes the result files. Both
# routes are fed from the database, so a crash or a destination that is down only delays them.
- route:
    id: deliver
    description: → Round. Sends the next group of settled rows to settled.camel.yaml
    from:
      uri: wake:deliver
      steps:
        - split:
            ref: deliveries.next
            streaming: true
            aggregationStrategy: deliveries.collect
            steps:
              # Inside, the body is a SettledRow. One that fails is sent again later. After four
              # failures other than outages, it waits for "cineload replay --set-aside".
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
    description: → Import. Writes the result files of each import with no pending row, and ends it
    from:
      uri: wake:results
      parameters: {pause: 50, concurrentConsumers: 2}
      steps:
        # Sums up the ratings and viewings of the films whose rows have changed.
        - process: {ref: library.updateIfDue} # optional
        - split:
            ref: results.due
            steps:
              # If an inner step fails, or a row changes meanwhile, the import is taken again.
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
                          # Removes the versions of this list beyond the number to keep.
                          - process: {ref: versions.prune} # optional
                          - process: {ref: results.finish}
