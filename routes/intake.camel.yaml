# Step 1 of 4: a file becomes rows in the database, each with a pending lookup.
#
# Every source sends here: a file, a stream or text as the body, and its name in CamelFileName.
# When the route returns, the rows are safe and the body is a receipt.

- route:
    id: intake
    description: Splits a file into lists, and each list into pages of rows to record
    from:
      uri: direct:intake
      steps:
        # If a route consumes direct:convert-<extension>, the file passes through it first.
        - routingSlip:
            method: {ref: intake, method: converter}
        - bean: {ref: intake, method: open}
        - split:
            simple: "${body}"
            stopOnException: true
            steps:
              - setProperty: {name: job, simple: "${body}"}
              - split:
                  simple: "${body.pages}"
                  streaming: true
                  stopOnException: true
                  steps:
                    - bean: {ref: intake, method: record}
              - bean: {ref: intake, method: recorded}
        - setBody: {exchangeProperty: receipt}
