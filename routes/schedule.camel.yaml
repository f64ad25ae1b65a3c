# What runs by the clock. The inbox and Kafka have polls of their own.
- route:
    id: housekeeping
    description: Takes or keeps the lock that lets one process do lookups, and notices others' work
    from:
      uri: scheduler:housekeeping
      parameters: {initialDelay: 0, delay: 600, synchronous: true}
      steps:
        - process: {ref: housekeeping.tick}

- route:
    id: maintenance
    description: Finishes interrupted work. One job's failure does not stop the others
    precondition: "{{watching}}"
    from:
      uri: scheduler:maintenance
      parameters: {initialDelay: 1000, delay: 2000, synchronous: true}
      steps:
        - multicast:
            steps:
              # Moves a file back to the inbox if it has grown since it left.
              - process: {ref: inbox.review} # optional
              # Resumes, from a saved copy, each submission whose intake was interrupted.
              - split:
                  ref: intake.abandoned # optional
                  steps:
                    - to: direct:intake # optional
              # Updates the stored films after the title index has been rebuilt.
              - process: {ref: index.updateLibrary} # optional
              # Lets yesterday's import of Kafka messages finish.
              - process: {ref: kafka.closeOldImports} # optional

- route:
    id: restore-films
    description: Loads films again that were deleted from the table movie by hand
    precondition: "{{watching}}"
    from:
      uri: scheduler:restore-films
      parameters: {initialDelay: 1000, delay: 600000, synchronous: true}
      steps:
        - process: {ref: library.restore} # optional

- route:
    id: refresh
    description: Queues the stalest films at CINELOAD_REFRESH_CRON, to be fetched after all imports
    precondition: "{{refreshing}}"
    from:
      uri: quartz:refresh
      parameters:
        cron: "{{cineload.refresh.cron}}"
      steps:
        - setBody: {constant: {expression: "{{cineload.refresh.budget}}", resultType: java.lang.Integer}}
        - process: {ref: library.refresh} # optional
        - filter:
            simple: "${body} > 0"
            steps:
              - log: "Refreshing the stalest films: ${body}"
