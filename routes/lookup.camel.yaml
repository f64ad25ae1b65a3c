# Step 2 of 4: pending lookups are put to OMDb and judged.
#
# An Attempt is one pass of a lookup through here, with at most one request. The lookup stays
# pending in the database until its batch commits, so nothing in these queues can be lost.
- route:
    id: feed
    description: → Attempt. Starts the lookups whose turn is next, about a second's worth at a time
    from:
      uri: wake:feed
      parameters: {pause: 10}
      steps:
        - split:
            ref: dispatcher.next
            steps:
              - to: seda:lookups

- route:
    id: lookup
    description: Attempt → Attempt. Asks OMDb unless stored answers are enough, and sorts by verdict
    routeConfigurationId: dead-letters
    from:
      uri: seda:lookups
      parameters:
        concurrentConsumers: "{{omdb.connections}}"
      steps:
        - filter:
            ref: dispatcher.mayAsk
            steps:
              - to: direct:ask-omdb
        - filter:
            ref: attempt.hasNewFilm
            steps:
              - to: direct:offer-film
        - filter:
            ref: attempt.isMiss
            steps:
              - to: direct:offer-miss
        # One with no verdict yet stays pending, and gets another attempt in its turn.
        - to: direct:gather

- route:
    id: offer-film
    description: Attempt → Attempt. Shows its film to films.camel.yaml
    from:
      uri: direct:offer-film
      steps:
        # Inside, the body is the Film. If that does not reach direct:store, the verdict is "skipped".
        - policy:
            ref: films.offer
            steps:
              - to: direct:film

- route:
    id: store
    description: Marks the film that is on offer as wanted, whatever the body has become
    from:
      uri: direct:store
      steps:
        - process: {ref: offer.accept}
