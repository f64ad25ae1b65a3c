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
    id: maintenance
    description: Finishes what was broken off or left behind. One job's failure does not stop the others
    precondition: "{{watching}}"
    from:
      uri: scheduler:maintenance
      parameters: {initialDelay: 1000, delay: 2000, synchronous: true}
      steps:
        - multicast:
            steps:
              # Fetches back a file that has grown since it left the inbox.
              - process: {ref: inbox.review} # optional
              # Completes the imports whose recording was broken off.
              - split:
                  ref: intake.abandoned # optional
                  steps:
                    - to: direct:intake # optional
              # Gives the stored films what a new index knows of them.
              - process: {ref: index.updateLibrary} # optional
              # Lets yesterday's import of Kafka messages finish.
              - pipeline:
                  steps:
                    - sample: {samplePeriod: 1m}
                    - process: {ref: kafka.closeOldImports} # optional
              # Has the films load again that were deleted from the table by hand.
              - pipeline:
                  steps:
                    - sample: {samplePeriod: 10m}
                    - process: {ref: library.restore} # optional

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
        - process: {ref: library.refresh} # optional
        - filter:
            simple: "${body} > 0"
            steps:
              - log: "Refreshing the stalest films: ${body}"
