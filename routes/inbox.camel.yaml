# The watched folder. A file stays in it until its rows are stored and its result is written.
- route:
    id: inbox
    description: File → Arrival. Picks up each file that has stopped changing
    precondition: "{{watching}}"
    from:
      uri: file:{{folder.data}}/inbox
      parameters:
        filter: "#inbox.isReady"
        recursive: true
        noop: true
        idempotent: false
        initialDelay: 0
        delay: 400
      steps:
        - process: {ref: inbox.claim}
        - to: seda:arrivals

- route:
    id: read-arrival
    description: Arrival → Arrival. Reads several at once, so that a large file holds up no small one
    precondition: "{{watching}}"
    from:
      uri: seda:arrivals
      parameters: {concurrentConsumers: 3}
      steps:
        # Inside, Submission → Receipt. A file that is refused is bound for failed/, and after any
        # other failure it is read again.
        - policy:
            ref: inbox.read
            steps:
              - to: direct:intake

- route:
    id: tidy-inbox
    description: Moves files to done/ or failed/
    precondition: "{{watching}}"
    from:
      uri: wake:tidy-inbox
      steps:
        - process: {ref: inbox.tidy}

- route:
    id: review-inbox
    description: Fetches back a file that has grown since it left
    precondition: "{{watching}}"
    from:
      uri: scheduler:review-inbox
      parameters: {initialDelay: 0, delay: 2000, synchronous: true}
      steps:
        - process: {ref: inbox.review}
