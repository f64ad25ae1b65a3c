# If CINELOAD_KAFKA_BROKERS is set, "cineload watch" makes a row of each message on the titles
# topic.
- route:
    id: kafka-in
    description: Messages → MessageBatch. Commits their offsets once their rows are stored
    precondition: "{{kafka.in}}"
    from:
      uri: kafka:{{cineload.kafka.titles}}
      parameters:
        groupId: "{{cineload.kafka.group}}"
        autoOffsetReset: earliest
        isolationLevel: read_committed
        batching: true
        # This bounds the memory. fetchMaxBytes cannot, because it counts compressed bytes.
        maxPollRecords: 100
        batchingIntervalMs: 100
        pollTimeoutMs: 50
        fetchMaxBytes: 2000000
        # After any failure, start again from what is committed.
        autoCommitEnable: false
        allowManualCommit: true
        breakOnFirstError: true
        pollOnError: RECONNECT
      steps:
        # The inner steps are retried until they succeed. Meanwhile the consumer pauses its
        # partitions and keeps polling, so that it stays in its group.
        - policy:
            ref: kafka.keepPolling
            steps:
              - process: {ref: kafka.newRows}
              - filter:
                  simple: "${body} != null"
                  steps:
                    - to: direct:write-rows

- route:
    id: kafka-check
    description: Tells the log and /health/ready when the brokers cannot be used
    precondition: "{{kafka.in}}"
    from:
      uri: scheduler:kafka-check
      parameters: {initialDelay: 3000, delay: 4000, synchronous: true}
      steps:
        - process: {ref: kafka.check} # optional
