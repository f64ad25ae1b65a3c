# The watched folder. A file stays in it until its rows are stored and its result is written.

- route:
    id: inbox
    description: Picks up each file that has stopped changing
    precondition: "{{watching}}"
    routeConfigurationId: try-later
    from:
      uri: file:{{folder.data}}/inbox
      parameters:
        filter: "#inbox"
        recursive: true
        noop: true
        idempotent: false
        initialDelay: 0
        delay: 200
      steps:
        - bean: {ref: inbox, method: claim}
        - to: seda:arrivals

- route:
    id: read-arrival
    description: Reads several files at once, so that a large one holds up no small one
    precondition: "{{watching}}"
    routeConfigurationId: refuse-file
    from:
      uri: seda:arrivals
      parameters: {concurrentConsumers: 3}
      steps:
        - to: direct:intake
        - bean: {ref: inbox, method: read}

- route:
    id: tidy-inbox
    description: Moves files to done/ or failed/
    precondition: "{{watching}}"
    routeConfigurationId: try-later
    from:
      uri: scheduler:tidy-inbox
      parameters: {initialDelay: 0, delay: 400, synchronous: true}
      steps:
        - bean: {ref: inbox, method: tidy}
