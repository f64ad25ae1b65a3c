# Step 1 of 4 (intake, lookup, store, results): a file becomes rows in the table entry.
#
# A source sends a submission here: a file, a stream or text, with its name in CamelFileName. Each
# list in it becomes an import. When the route returns, the rows are in the database.
#
# In all route files:
# - A ref names a Java step in cineload.camel.steps.
# - A policy wraps its inner steps in Java code. "Inside" says what body they get.
# - "from: wake:NAME" runs a route when there may be work, at least "pause" milliseconds apart.
# - A step that is marked optional may be removed.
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
    description: Chunk → Chunk. Passes up to 4,000 rows through rows.camel.yaml, and inserts them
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
                    # Inside, the body is an IncomingRow. A row that does not reach direct:record is
                    # held back: it is stored as skipped, and is not looked up.
                    - policy:
                        ref: row.offer # optional
                        steps:
                          - to: direct:row # optional
        # "cineload retry" sends held-back rows here again. Those are updated, not inserted.
        - process: {ref: entries.updateHeldBack}
        - policy:
            ref: transaction
            steps:
              - process: {ref: entries.prepare}
              - to: "sql:{{sql.entry}}?batch=true&prepareStatementStrategy=#byName"

- route:
    id: record
    description: Accepts the original row from rows.camel.yaml, ignoring changes to the body
    from:
      uri: direct:record
      steps:
        - process: {ref: row.keep}
