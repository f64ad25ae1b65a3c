# Step 1 of 4: a file becomes rows in the database, each with a pending lookup.
#
# Every source sends here: a file, a stream or text as the body, and its name in CamelFileName.
# When the route returns, the rows are safe.
- route:
    id: intake
    description: File, stream or text → Receipt. Checks a submission and records its lists
    from:
      uri: direct:intake
      steps:
        - process: {ref: intake.submission}
        # If a route consumes direct:convert-<extension>, the content passes through it.
        - policy:
            ref: intake.convert
            steps:
              - routingSlip: {ref: intake.converter}
        # Inside, the body is a Recording for each list in the submission.
        - policy:
            ref: intake.open
            steps:
              - split:
                  simple: "${body}"
                  stopOnException: true
                  steps:
                    - to: direct:record-list

- route:
    id: record-list
    description: Recording → Recording. Streams a list in chunks of up to 1,000 rows
    from:
      uri: direct:record-list
      steps:
        - split:
            ref: intake.chunks
            streaming: true
            stopOnException: true
            steps:
              - to: direct:offer-rows
              - policy:
                  ref: transaction
                  steps:
                    - to: direct:write-rows

- route:
    id: offer-rows
    description: Chunk → Chunk. Shows each row to rows.camel.yaml, and gathers them again
    from:
      uri: direct:offer-rows
      steps:
        - split:
            ref: chunk.rows
            aggregationStrategy: rows.gather
            stopOnException: true
            steps:
              # Inside, the body is a RowView. A row that does not reach direct:record is skipped.
              - policy:
                  ref: rows.offer
                  steps:
                    - to: direct:row

- route:
    id: record
    description: Marks the row that is on offer as wanted, whatever the body has become
    from:
      uri: direct:record
      steps:
        - process: {ref: offer.accept}

- route:
    id: write-rows
    description: Chunk → Recorder.Writes. The batched inserts, whose statements are in sql/
    from:
      uri: direct:write-rows
      steps:
        - process: {ref: recorder.enter}
        - multicast:
            stopOnException: true
            steps:
              - pipeline:
                  steps:
                    - setBody: {ref: writes.lookups}
                    - to: "sql:{{sql.lookup}}?batch=true&prepareStatementStrategy=#byName"
              - pipeline:
                  steps:
                    - setBody: {ref: writes.entries}
                    - to: "sql:{{sql.entry}}?batch=true&prepareStatementStrategy=#byName"
              - process: {ref: recorder.close}
