# Lets a dropped .urls file, with an address on each line, name web pages to take films from.
# To turn it on, copy this file into routes/ and list the hosts in CINELOAD_PAGES_HOSTS.

- route:
    id: fetch-pages
    description: Turns a .urls file into a list of the films that its pages link to
    from:
      uri: direct:convert-urls
      steps:
        - split:
            method: {ref: pages, method: addresses}
            parallelProcessing: true
            stopOnException: true
            aggregationStrategy: "#class:org.apache.camel.processor.aggregate.GroupedBodyAggregationStrategy"
            steps:
              - bean: {ref: pages, method: fetch}
        - bean: {ref: pages, method: rows}
        - marshal: {json: {}}
