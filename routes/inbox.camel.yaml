# The folder that "cineload watch" reads. A file stays in it until its result file is written, so
# after a crash it is read again, and its import resumes.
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
        # The inner step takes a Submission and returns a Receipt. A file that is refused as
        # unusable goes to failed/. After any other failure it is read again.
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
