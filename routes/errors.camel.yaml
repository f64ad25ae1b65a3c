# What happens when a step fails. A route picks its policy with routeConfigurationId.

# With no policy named, the failure goes back to the route that called.
- routeConfiguration:
    errorHandler:
      noErrorHandler: {}

# A lookup that misses or fails goes to misses.camel.yaml. Requests are not redelivered here:
# a lookup that needs another try goes back to the database, and so through the throttle again.
- routeConfiguration:
    id: dead-letters
    errorHandler:
      deadLetterChannel:
        deadLetterUri: direct:misses

# A batch is retried until it commits, and no request is made meanwhile. If the database rejects
# a value, the batch is halved until the row that holds the value stands alone and fails.
- routeConfiguration:
    id: until-stored
    onException:
      - onException:
          exception: [cineload.problem.Problem]
          onWhen:
            method: {ref: batches, method: isRejected}
          handled: {constant: "true"}
          steps:
            - split:
                method: {ref: batches, method: narrow}
                steps:
                  - to: seda:batches
      - onException:
          exception: [java.lang.Exception]
          onExceptionOccurredRef: batches.stall
          redeliveryPolicy:
            maximumRedeliveries: -1
            redeliveryDelay: 1000
            allowRedeliveryWhileStopping: false
            logExhausted: false

# Work that is polled for: the cause is logged once, and a later poll tries again.
- routeConfiguration:
    id: try-later
    onException:
      - onException:
          exception: [java.lang.Exception]
          handled: {constant: "true"}
          steps:
            - bean: {ref: troubles, method: "report(${routeId}, ${exception})"}

# A file that cannot be read is bound for failed/. After any other failure it is read again.
- routeConfiguration:
    id: refuse-file
    onException:
      - onException:
          exception: [java.lang.Exception]
          handled: {constant: "true"}
          steps:
            - bean: {ref: inbox, method: failed}

# A notification gets four tries, and then the import ends without it.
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
            - log:
                loggingLevel: WARN
                message: "Gave up on a step of ${routeId}: ${exception.message}"

# An HTTP request that fails is answered with a fitting status and the cause.
- routeConfiguration:
    id: http-error
    onException:
      - onException:
          exception: [java.lang.Exception]
          handled: {constant: "true"}
          steps:
            - bean: {ref: httpErrors, method: answer}
