# The one place where requests leave.
- route:
    id: ask-omdb
    description: Attempt → Attempt. Makes one throttled request, and judges again with its answer
    from:
      uri: direct:ask-omdb
      steps:
        # OMDB_RATE, in tenths of a second, so that the requests are spread evenly.
        - throttle:
            constant: "{{pace.requests}}"
            timePeriodMillis: "{{pace.millis}}"
        # Counts the request, unless a pause or the daily limit has come in between.
        - filter:
            ref: dispatcher.pays
            steps:
              # Inside, the query → the reply. With no answer, the lookup stays pending.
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
                          # Bounds the whole request's time, the answer's size and every second.
                          httpClientConfigurer: "#omdb.limits"
