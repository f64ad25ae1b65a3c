# Step 4 of 4: what is committed goes out. Both flows are fed from the database, so a kill or a
# destination that is down only delays them.
- route:
    id: deliver
    description: → Round. Hands a round of settled rows to settled.camel.yaml
    from:
      uri: wake:deliver
      steps:
        - split:
            ref: courier.next
            streaming: true
            aggregationStrategy: deliveries.gather
            steps:
              # Inside, the body is a SettledRow. One that fails is tried again in a later round.
              - policy:
                  ref: settled.offer
                  steps:
                    - to: direct:row-settled
        - filter:
            simple: "${body} != null"
            steps:
              - process: {ref: courier.confirm}

- route:
    id: find-settled
    description: → Import. Finds the imports with nothing pending, whose files are due
    from:
      uri: wake:find-settled
      parameters: {pause: 20}
      steps:
        - split:
            ref: results.due
            steps:
              - to: seda:settled

- route:
    id: results
    description: Import → Import. One whose files cannot be written comes again
    from:
      uri: seda:settled
      parameters: {concurrentConsumers: 2}
      steps:
        - policy:
            ref: results.take
            steps:
              - process: {ref: results.draft}
              - filter:
                  ref: results.isCurrent
                  steps:
                    - process: {ref: results.publish}
                    - to: direct:finish

- route:
    id: finish
    description: Import → Import. Shows it to finished.camel.yaml and ends it, unless it had ended
    from:
      uri: direct:finish
      steps:
        - filter:
            simple: "${body.isFinished} == false"
            steps:
              # Inside, the body is an ImportView.
              - policy:
                  ref: finished.offer
                  steps:
                    - to: direct:import-finished
              - process: {ref: versions.prune}
              - process: {ref: results.finish}
