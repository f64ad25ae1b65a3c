# The one place where requests leave. A trip that may not go, or gets no answer, stops here and
# its lookup stays pending.

- route:
    id: ask-omdb
    description: Makes one throttled request and judges the answer
    from:
      uri: direct:ask-omdb
      steps:
        - process: {ref: omdb.admit}
        # The first throttle spreads the requests evenly; the second caps every second.
        - throttle:
            constant: "{{pace.step.requests}}"
            timePeriodMillis: "{{pace.step.millis}}"
        - throttle:
            constant: "{{omdb.rate}}"
            timePeriodMillis: "{{pace.window.millis}}"
        - process: {ref: omdb.address}
        - doTry:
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
            doCatch:
              # The next step takes a broken connection as a reply like any other.
              - exception: [java.lang.Exception]
                steps:
                  - removeHeaders: {pattern: "*"}
        - process: {ref: omdb.judge}

- route:
    id: housekeeping
    description: Keeps or takes the worker lock, and saves the pause and the request count
    routeConfigurationId: try-later
    from:
      uri: scheduler:housekeeping
      parameters: {initialDelay: 0, delay: 250, synchronous: true}
      steps:
        - bean: {ref: troubles, method: review}
        - bean: {ref: worker, method: tick}
