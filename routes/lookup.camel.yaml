# Step 2 of 4: finds the film for each pending row, which is a row with no outcome yet.
#
# A question is what a row asks for, such as a title and a year. Rows with the same question share
# one lookup. The judge compares it with the local index of IMDb titles and with OMDb's answers, and
# gives a verdict: a film, a miss, or a further request.
#
# An Attempt is one pass of a question through here, with at most one request. A Round is a group of
# attempts. Rows stay pending until their outcome is committed, so a crash loses none.
- route:
    id: feed
    description: → Attempt. Judges the next pending rows from the index and the stored answers
    from:
      uri: wake:feed
      parameters: {pause: 10}
      steps:
        - process: {ref: dispatcher.next}
        - process: {ref: index.identify} # optional
        # Repeats while the answer that the judge needs next may be in the database already.
        - loop:
            doWhile: true
            ref: round.mayGoFurther
            steps:
              - process: {ref: answers.recall}
              - process: {ref: judge.round}
        # Warns of a list whose first rows are almost never found.
        - process: {ref: lowMatchRate.reviewRound} # optional
        # A film that the index has identified is stored at once, and OMDb's details come later. If
        # films.camel.yaml has steps, the film stays out of the library until it has passed them.
        - process: {ref: index.storeIdentified} # optional
        - split:
            ref: dispatcher.start
            steps:
              - to: seda:lookups

- route:
    id: lookup
    description: Attempt → Attempt. Asks OMDb if the judge needs an answer, and routes by verdict
    routeConfigurationId: dead-letters
    from:
      uri: seda:lookups
      parameters:
        concurrentConsumers: "{{omdb.connections}}"
      steps:
        # Skipped if no request is needed, requests are paused, or the quota is spent.
        - filter:
            ref: dispatcher.mayAsk
            steps:
              - to: direct:ask-omdb
              - process: {ref: judge.again}
        # Only if films.camel.yaml has steps, and the rows did not have this film before.
        - filter:
            ref: filmRoute.applies # optional
            steps:
              # Inside, the body is the Film. If it reaches direct:store, the steps below do not
              # run. If it is dropped, the verdict becomes "skipped".
              - policy:
                  ref: film.offer # optional
                  steps:
                    - to: direct:film # optional
        - choice:
            when:
              - ref: attempt.isMiss # optional
                steps:
                  - to: direct:dead-letters # optional
            # If a request is still needed, any new answer is stored and the rows stay pending. The
            # route feed takes them again, after a spent quota only once requests are allowed.
            otherwise:
              steps:
                - to: direct:store
