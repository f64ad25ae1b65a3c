# Step 3 of 4: films, answers and outcomes are written in batches, one transaction each.
- route:
    id: store
    description: Attempt → Batch. Aggregates films and misses
    from:
      uri: direct:store
      steps:
        # Inside, the body is the original Attempt. Changes made in films.camel.yaml are ignored.
        - policy:
            ref: attempt.take
            steps:
              - aggregate:
                  correlationExpression: {constant: all}
                  aggregationStrategy: attempts.collect
                  completionSize: 2000
                  completionInterval: 400
                  eagerCheckCompletion: true
                  # Ends the batch early if no other attempt is on its way, or if new requests would
                  # otherwise have to wait for it.
                  completionPredicate: {ref: attempt.endsBatch}
                  completeAllOnStop: true
                  steps:
                    - to: seda:batches

- route:
    id: commit
    description: Batch → Batch. Writes one batch at a time, and retries it until it commits
    routeConfigurationId: until-stored
    from:
      uri: seda:batches
      steps:
        - filter:
            ref: batch.hasAnythingToStore # optional
            steps:
              - to: direct:write-batch
        - process: {ref: lowMatchRate.reviewBatch} # optional
        # Lets the route feed take again those of the batch's rows that are still pending.
        - process: {ref: dispatcher.release}

- route:
    id: write-batch
    description: Batch → Batch. The batched inserts, whose statements are in sql/
    from:
      uri: direct:write-batch
      steps:
        - policy:
            ref: worker.transaction
            steps:
              - process: {ref: outcomes.prepare}
              - multicast:
                  stopOnException: true
                  steps:
                    - pipeline:
                        steps:
                          - setBody: {ref: writes.films}
                          - to: "sql:{{sql.movie}}?batch=true&prepareStatementStrategy=#byName"
                    - pipeline:
                        steps:
                          - setBody: {ref: writes.answers}
                          - to: "sql:{{sql.answer}}?batch=true&prepareStatementStrategy=#byName"
                    - pipeline:
                        steps:
                          - setBody: {ref: writes.outcomes}
                          - to: "sql:{{sql.outcome}}?batch=true&prepareStatementStrategy=#byName"
                    # Updates the imports' counts, queues deliveries and applies corrections.
                    - process: {ref: outcomes.finish}
