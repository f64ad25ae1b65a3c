# Step 2 of 4: pending lookups are put to OMDb and judged.
#
# A "trip" is one pass of a lookup through here, with at most one request. The lookup stays pending
# in the database until its batch commits, so nothing in these queues can be lost.

- route:
    id: feed
    description: Starts the lookups whose turn is next, about a second's worth at a time
    routeConfigurationId: try-later
    from:
      uri: scheduler:feed
      parameters: {initialDelay: 0, delay: 20, synchronous: true}
      steps:
        - split:
            method: {ref: feeder, method: nextTrips}
            steps:
              - to: seda:lookups

- route:
    id: lookup
    description: Asks OMDb, filters out the misses and passes on the films
    routeConfigurationId: dead-letters
    from:
      uri: seda:lookups
      parameters:
        concurrentConsumers: "{{omdb.connections}}"
      steps:
        # Whatever a step of yours drops, here or in films.camel.yaml, is stored as skipped.
        - onCompletion:
            onWhen:
              ref: trips.skipIfDropped
            steps:
              - to: direct:store
        - setProperty: {name: trip, simple: "${body}"}
        - filter:
            ref: trips.needsRequest
            steps:
              - to: direct:ask-omdb
        - filter:
            ref: trips.isMiss
            steps:
              - throwException: {ref: missed}
        - choice:
            when:
              - ref: trips.isMatch
                steps:
                  - process: {ref: trips.film}
                  - to: direct:film
            # It needs another request: its answer is stored and it waits for its next turn.
            otherwise:
              steps:
                - to: direct:store
