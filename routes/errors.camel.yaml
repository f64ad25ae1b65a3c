# What happens when a step fails. A route picks its policy with routeConfigurationId.

# With no policy named, the failure goes back to the route that called. If none did, it is logged.
- routeConfiguration:
    errorHandler:
      noErrorHandler: {}

# Requests are not redelivered: a lookup that needs another try goes back to the database, and so
# through the throttle again.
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

# A batch is retried until it commits, and no request is made meanwhile. If the database rejects
# a value, the batch is halved until the row that holds the value stands alone and fails.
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
    description: → ProblemNotice. Hands each problem that has begun to problems.camel.yaml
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
