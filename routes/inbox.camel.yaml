# The watched folder. A file stays in it until its rows are stored and its result is written.
- route:
    id: inbox
    description: File → InboxFile. Reads each file that has stopped changing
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
        # Several files are read at once, so that a large one holds up no small one.
        - threads: {poolSize: 3, maxPoolSize: 3, maxQueueSize: -1}
        # Inside, Submission → Receipt. A file that is refused goes to failed/. After any other
        # failure it is read again.
        - policy:
            ref: inbox.read
            steps:
              - to: direct:intake

- route:
    id: tidy-inbox
    description: Moves finished files to done/, and refused ones to failed/
    precondition: "{{watching}}"
    from:
      uri: wake:tidy-inbox
      steps:
        - process: {ref: inbox.tidy}
