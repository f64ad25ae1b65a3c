# With CINELOAD_KAFKA_BROKERS, watch makes one row of each message on the topic of titles.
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
        # This bounds the memory. The limit on a fetch counts compressed bytes, and so cannot.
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
        # Inside, the steps are tried until they succeed, while the consumer polls with its partitions paused.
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
