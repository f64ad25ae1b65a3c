# What happens when a step fails. A route picks its error handling with routeConfigurationId.

# The default: the failure goes back to the calling route, or is reported if there is none.
- routeConfiguration:
    errorHandler:
      noErrorHandler: {}

# A failed lookup goes to misses.camel.yaml. Camel does not retry it: if it needs another try, its
# rows stay pending, and so it passes the throttle again.
- routeConfiguration:
    id: dead-letters
    errorHandler:
      deadLetterChannel:
        deadLetterUri: direct:dead-letters

# A step that fails on a dead letter must not keep it from being stored.
- routeConfiguration:
    id: carry-on
    onException:
      - onException:
          exception: [java.lang.Exception]
          continued: {constant: "true"}
          steps:
            - log:
                loggingLevel: WARN
                message: "A step of ${routeId} failed: ${exception.message}"

# A batch is retried until it commits, and batch.stall holds back all requests meanwhile. If the
# database rejects a value, the batch is halved until only the row with that value fails.
- routeConfiguration:
    id: until-stored
    onException:
      - onException:
          exception: [cineload.problem.Problem]
          onWhen: {ref: batch.isRejected}
          handled: {constant: "true"}
          steps:
            - split:
                ref: batch.narrow
                steps:
                  - to: seda:batches
      - onException:
          exception: [java.lang.Exception]
          onExceptionOccurredRef: batch.stall
          redeliveryPolicy:
            maximumRedeliveries: -1
            redeliveryDelay: 1000
            allowRedeliveryWhileStopping: false
            logExhausted: false

# A notification gets four tries. Then it is abandoned, which is reported as a problem.
- routeConfiguration:
    id: best-effort
    onException:
      - onException:
          exception: [java.lang.Exception]
          continued: {constant: "true"}
          redeliveryPolicy:
            maximumRedeliveries: 3
            redeliveryDelay: 1000
          steps:
            - process: {ref: notification.abandon}

- route:
    id: report-problems
    description: → ProblemNotice. Sends each new problem to problems.camel.yaml
    from:
      uri: wake:problems
      parameters: {pause: 200}
      steps:
        - split:
            ref: problems.next
            steps:
              - policy:
                  ref: problem.offer
                  steps:
                    - to: direct:problem
