# The JSON API; docs/http.md describes it. The server checks the token, Host and Origin first.

- route:
    id: api-upload
    description: Takes a file into the inbox; the server has already streamed it to disk
    precondition: "{{watching}}"
    routeConfigurationId: http-error
    from:
      uri: platform-http:/imports
      parameters: {httpMethodRestrict: POST, useBodyHandler: false}
      steps:
        - bean: {ref: api, method: upload}
        - marshal: {json: {}}

- route:
    id: api-list
    description: Lists imports, newest first
    precondition: "{{watching}}"
    routeConfigurationId: http-error
    from:
      uri: platform-http:/imports
      parameters: {httpMethodRestrict: GET}
      steps:
        - bean: {ref: api, method: list}
        - marshal: {json: {}}

- route:
    id: api-show
    description: Gives an import's progress
    precondition: "{{watching}}"
    routeConfigurationId: http-error
    from:
      uri: platform-http:/imports/{id}
      parameters: {httpMethodRestrict: GET}
      steps:
        - bean: {ref: api, method: show}
        - marshal: {json: {}}

- route:
    id: api-download
    description: Sends an import's result or misses as CSV
    precondition: "{{watching}}"
    routeConfigurationId: http-error
    from:
      uri: platform-http:/imports/{id}/{sheet}
      parameters: {httpMethodRestrict: GET}
      steps:
        - bean: {ref: api, method: download}

- route:
    id: api-correct
    description: Corrects a row
    precondition: "{{watching}}"
    routeConfigurationId: http-error
    from:
      uri: platform-http:/imports/{id}/corrections
      parameters: {httpMethodRestrict: POST}
      steps:
        - bean: {ref: api, method: correct}
        - marshal: {json: {}}
