# Every lookup's request to OMDb is sent from here.
- route:
    id: ask-omdb
    description: Attempt → Attempt. Makes one request, within the rate and the quota
    from:
      uri: direct:ask-omdb
      steps:
        # The throttle spreads OMDB_RATE evenly over each second. Requests can still bunch up behind
        # a slow connection, so omdb.limits below enforces the rate.
        - throttle:
            constant: "{{pace.requests}}"
            timePeriodMillis: "{{pace.millis}}"
        # Counts the request against the daily quota. If the quota was spent or requests were paused
        # during the wait in the throttle, nothing is sent, and the rows stay pending.
        - filter:
            ref: dispatcher.pays
            steps:
              # Builds the query and reads the reply. With no answer, the rows stay pending.
              - policy:
                  ref: omdb.ask
                  steps:
                    - to:
                        uri: "{{omdb.url}}"
                        parameters:
                          httpMethod: GET
                          throwExceptionOnFailure: false
                          skipRequestHeaders: true
                          skipResponseHeaders: true
                          useSystemProperties: true
                          userAgent: cineload
                          # Delays a request on its open connection if OMDB_RATE others were sent in
                          # the last second. It also limits the time of the whole request and the
                          # size of the answer.
                          httpClientConfigurer: "#omdb.limits"
