# The one place where requests leave.
- route:
    id: ask-omdb
    description: Attempt → Attempt. Makes one request, within the rate and the quota
    from:
      uri: direct:ask-omdb
      steps:
        # The throttle sets the pace: it spreads OMDB_RATE evenly over the tenths of a second. It
        # cannot promise "never above", because a slow connection makes requests bunch up after it.
        - throttle:
            constant: "{{pace.requests}}"
            timePeriodMillis: "{{pace.millis}}"
        # Counts the request, unless a pause or the daily limit has come in between.
        - filter:
            ref: dispatcher.pays
            steps:
              # Inside, the query → the reply. With no answer, the rows stay pending.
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
                          # This keeps that promise: it holds a request back on its open connection
                          # if OMDB_RATE others left in the last second. It also limits the time of
                          # the whole request and the size of the answer.
                          httpClientConfigurer: "#omdb.limits"
