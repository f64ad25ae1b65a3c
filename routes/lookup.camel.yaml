# Step 2 of 4: the rows that have no outcome are identified and judged.
#
# An Attempt is one pass of a question through here, with at most one request. Its rows stay pending
# until its batch commits, so nothing in these queues can be lost.
- route:
    id: feed
    description: → Attempt. Takes the next pending rows as far as they go without a request
    from:
      uri: wake:feed
      parameters: {pause: 10}
      steps:
        - process: {ref: dispatcher.next}
        - process: {ref: index.identify} # optional
        # The judge names the answer that it needs next, which may be stored too.
        - loop:
            doWhile: true
            ref: round.mayGoFurther
            steps:
              - process: {ref: answers.recall}
              - process: {ref: judge.round}
        - process: {ref: lowMatchRate.reviewRound} # optional
        # A film that lacks only OMDb's details is stored at once, and they follow in their turn.
        # If films.camel.yaml has steps, it stays out of the library until they have seen it.
        - process: {ref: index.storeIdentified} # optional
        - split:
            ref: dispatcher.start
            steps:
              - to: seda:lookups

- route:
    id: lookup
    description: Attempt → Attempt. Asks OMDb if the judge needs that, and sorts by verdict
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
              - process: {ref: judge.again}
        - filter:
            ref: attempt.hasNewFilm # optional
            steps:
              # Inside, the body is the Film. If it reaches direct:store, the attempt ends there.
              # If not, the verdict becomes "skipped".
              - policy:
                  ref: film.offer # optional
                  steps:
                    - to: direct:film # optional
        - choice:
            when:
              - ref: attempt.isMiss # optional
                steps:
                  - to: direct:dead-letters # optional
            # One that needs a further request stores its answer, and comes again in its turn.
            otherwise:
              steps:
                - to: direct:store
