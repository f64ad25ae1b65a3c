# What runs by the clock. The inbox and Kafka have polls of their own.
- route:
    id: housekeeping
    description: Keeps or takes the worker lock, and notices what other processes have done
    from:
      uri: scheduler:housekeeping
      parameters: {initialDelay: 0, delay: 600, synchronous: true}
      steps:
        - process: {ref: housekeeping.tick}

- route:
    id: resume
    description: → Submission. Completes the imports whose recording was broken off
    precondition: "{{watching}}"
    from:
      uri: scheduler:resume
      parameters: {initialDelay: 5000, delay: 5000, synchronous: true}
      steps:
        - split:
            ref: intake.abandoned
            steps:
              - to: direct:intake

- route:
    id: restore
    description: Has the films load again that were deleted from the table by hand
    precondition: "{{watching}}"
    from:
      uri: scheduler:restore
      parameters: {initialDelay: 1000, delay: 600000, synchronous: true}
      steps:
        - process: {ref: library.restore}

- route:
    id: close-streams
    description: Lets yesterday's import of messages finish
    precondition: "{{watching}}"
    from:
      uri: scheduler:close-streams
      parameters: {initialDelay: 2000, delay: 60000, synchronous: true}
      steps:
        - process: {ref: topics.closeOld}

- route:
    id: refresh
    description: Queues the stalest films on the schedule in CINELOAD_REFRESH_CRON, behind all imports
    precondition: "{{refreshing}}"
    from:
      uri: quartz:refresh
      parameters:
        cron: "{{cineload.refresh.cron}}"
      steps:
        - setBody: {constant: {expression: "{{cineload.refresh.budget}}", resultType: java.lang.Integer}}
        - process: {ref: library.refresh}
        - filter:
            simple: "${body} > 0"
            steps:
              - log: "Refreshing the stalest films: ${body}"
