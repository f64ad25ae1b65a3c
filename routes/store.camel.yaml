# Step 3 of 4: films, answers and outcomes are written in batches, one transaction each.

- route:
    id: store
    description: Gathers trips into batches
    from:
      uri: direct:store
      steps:
        - aggregate:
            correlationExpression: {constant: all}
            aggregationStrategy: batches
            completionSize: 500
            completionInterval: 400
            completionPredicate:
              ref: batches.isLast
            completeAllOnStop: true
            steps:
              - to: seda:batches

- route:
    id: commit
    description: Writes one batch at a time, for as long as that takes
    routeConfigurationId: until-stored
    from:
      uri: seda:batches
      steps:
        - setProperty: {name: batch, simple: "${body}"}
        - to: direct:write
        - bean: {ref: batches, method: release}

# The statements are upserts, whose syntax differs between SQLite and MySQL.
- route:
    id: write
    description: The batched inserts
    from:
      uri: direct:write
      steps:
        - policy:
            ref: transaction
            steps:
              - bean: {ref: batches, method: enter}
              - bean: {ref: batches, method: movies}
              - to:
                  uri: sql:{{sql.movies}}
                  parameters: {batch: true, prepareStatementStrategy: "#positional"}
              - bean: {ref: batches, method: answers}
              - to:
                  uri: sql:{{sql.answers}}
                  parameters: {batch: true, prepareStatementStrategy: "#positional"}
              - bean: {ref: batches, method: lookups}
              - to:
                  uri: sql:{{sql.lookups}}
                  parameters: {batch: true, prepareStatementStrategy: "#positional"}
