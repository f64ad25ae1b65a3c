# Step 1 of 4: a file becomes rows in the table entry.
#
# Every source sends here: a file, a stream or text as the body, and its name in CamelFileName.
# When the route returns, the rows are safe.
- route:
    id: intake
    description: File, stream or text → Receipt. Takes a submission from any source
    from:
      uri: direct:intake
      steps:
        # Inside, the body is a Submission. One that is refused is recorded and reported.
        - policy:
            ref: intake.submission
            steps:
              - to: direct:read-submission

- route:
    id: read-submission
    description: Submission → Receipt. Checks it, and splits its lists into chunks
    from:
      uri: direct:read-submission
      steps:
        # If a route consumes direct:convert-<extension>, the content passes through it.
        - policy:
            ref: intake.convert # optional
            steps:
              - routingSlip: {ref: intake.converter} # optional
        # Inside, the body has a ListToRecord for each list in the submission.
        - policy:
            ref: intake.open
            steps:
              - split:
                  simple: "${body}"
                  stopOnException: true
                  steps:
                    - split:
                        ref: intake.chunks
                        streaming: true
                        stopOnException: true
                        steps:
                          - to: direct:write-rows

- route:
    id: write-rows
    description: Chunk → Chunk. Shows up to 1,000 rows to rows.camel.yaml, and inserts them
    from:
      uri: direct:write-rows
      steps:
        - filter:
            ref: rowRoute.hasSteps # optional
            steps:
              - split:
                  ref: chunk.rows # optional
                  aggregationStrategy: chunk.join
                  stopOnException: true
                  steps:
                    # Inside, the body is a IncomingRow. A row that does not reach direct:record is
                    # held back: it is stored as skipped.
                    - policy:
                        ref: row.offer # optional
                        steps:
                          - to: direct:row # optional
        # Retry sends the rows that were held back through here again. They need no insert.
        - process: {ref: entries.updateHeldBack}
        - policy:
            ref: transaction
            steps:
              - process: {ref: entries.prepare}
              - to: "sql:{{sql.entry}}?batch=true&prepareStatementStrategy=#byName"

- route:
    id: record
    description: Keeps the row that rows.camel.yaml was shown, whatever the body has become
    from:
      uri: direct:record
      steps:
        - process: {ref: row.keep}
