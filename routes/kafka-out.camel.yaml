# If CINELOAD_KAFKA_BROKERS is set, each row that has passed settled.camel.yaml goes to the results
# topic. It waits in the table delivery until the broker has it, so an outage loses nothing.
- route:
    id: kafka-out
    description: → Round. Publishes the next group of rows that have an outcome
    precondition: "{{kafka.out}}"
    from:
      uri: wake:kafka-out
      parameters: {pause: 10}
      steps:
        # Inside, the body is the messages: each SettledRow as JSON, with key and X-Correlation-ID.
        - policy:
            ref: kafka.round
            steps:
              - to:
                  uri: kafka:{{cineload.kafka.results}}
                  parameters:
                    keySerializer: org.apache.kafka.common.serialization.ByteArraySerializer
                    valueSerializer: cineload.camel.steps.ResultsProducer$Serializer
                    batchWithIndividualHeaders: true
                    synchronous: true
                    lazyStartProducer: true
                    maxBlockMs: 3000
                    requestTimeoutMs: 5000
                    deliveryTimeoutMs: 10000
