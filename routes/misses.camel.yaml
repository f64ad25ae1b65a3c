# The dead-letter channel. A dead letter is stored with its reason, and is written to the misses
# file in dead-letter/ when its import ends.

- route:
    id: misses
    description: Each lookup that ends without a film
    from:
      uri: direct:misses
      steps:
        # The body becomes the verdict: ${body.status} and, unless that is PENDING, ${body.reason}.
        - bean: {ref: trips, method: explain}
        - to: direct:store
