# Step 4 of 4: an import with nothing pending gets its result file and its misses file.

- route:
    id: find-settled
    description: Finds the imports whose files are due
    routeConfigurationId: try-later
    from:
      uri: scheduler:find-settled
      parameters: {initialDelay: 0, delay: 150, synchronous: true}
      steps:
        - split:
            method: {ref: results, method: due}
            steps:
              - to: seda:settled

- route:
    id: results
    description: Writes the files under hidden names, renames them and ends the import
    routeConfigurationId: try-later
    from:
      uri: seda:settled
      parameters: {concurrentConsumers: 2}
      steps:
        - onCompletion:
            steps:
              - bean: {ref: results, method: release}
        - setProperty: {name: import, simple: "${body}"}
        - to: direct:write-drafts
        - filter:
            method: {ref: results, method: publish}
            steps:
              - bean: {ref: results, method: summary}
              - to: direct:import-finished
              - bean: {ref: results, method: markFinished}

- route:
    id: write-drafts
    description: Streams the rows from the database into CSV
    from:
      uri: direct:write-drafts
      steps:
        - split:
            method: {ref: results, method: drafts}
            stopOnException: true
            steps:
              - setHeader: {name: CamelFileName, simple: "${body.fileName}"}
              - split:
                  simple: "${body.pages}"
                  streaming: true
                  stopOnException: true
                  steps:
                    - marshal: {csv: {}}
                    - to:
                        uri: file:{{folder.data}}
                        parameters: {fileExist: Append}
