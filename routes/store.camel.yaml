# Step 3 of 4: films, answers and outcomes are written in batches, one transaction each.
- route:
    id: gather
    description: Attempt → Batch
    from:
      uri: direct:gather
      steps:
        - aggregate:
            correlationExpression: {constant: all}
            aggregationStrategy: attempts.gather
            completionSize: 500
            completionInterval: 400
            eagerCheckCompletion: true
            completionPredicate: {ref: attempt.isLast}
            completeAllOnStop: true
            steps:
              - to: seda:batches

- route:
    id: commit
    description: Batch → Batch. Writes one at a time, for as long as that takes
    routeConfigurationId: until-stored
    from:
      uri: seda:batches
      steps:
        - filter:
            ref: batch.hasOutcomes
            steps:
              - to: direct:commit-batch
        - process: {ref: harvest.review}
        - process: {ref: dispatcher.release}

- route:
    id: commit-batch
    description: Batch → Batch. A route of its own, so that a retry repeats the whole transaction
    from:
      uri: direct:commit-batch
      steps:
        - policy:
            ref: transaction
            steps:
              - to: direct:write-batch

- route:
    id: write-batch
    description: Batch → Ledger.Writes. The batched inserts, whose statements are in sql/
    from:
      uri: direct:write-batch
      steps:
        - process: {ref: ledger.enter}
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
              - process: {ref: ledger.close}
