# With CINELOAD_KAFKA_BROKERS, each row that has passed settled.camel.yaml goes to the topic of results.
# It waits in the table delivery until the broker has it, so a broker that is away delays only this.
- route:
    id: kafka-out
    description: → Round. Publishes a round of settled rows
    precondition: "{{kafka.out}}"
    from:
      uri: wake:kafka-out
      parameters: {pause: 10}
      steps:
        # Inside, the body is the round's messages: each SettledRow as JSON, with its key and X-Correlation-ID.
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
