- route:
    id: health-live
    description: Up for as long as the process answers
    precondition: "{{watching}}"
    routeConfigurationId: http-error
    from:
      uri: platform-http:/health/live
      parameters: {httpMethodRestrict: "GET,HEAD"}
      steps:
        - bean: {ref: health, method: live}
        - marshal: {json: {}}

- route:
    id: health-ready
    description: Down, with the cause, when the database, the key or a route is not in order
    precondition: "{{watching}}"
    routeConfigurationId: http-error
    from:
      uri: platform-http:/health/ready
      parameters: {httpMethodRestrict: "GET,HEAD"}
      steps:
        - bean: {ref: health, method: ready}
        - marshal: {json: {}}

- route:
    id: metrics
    description: Figures for Prometheus
    precondition: "{{watching}}"
    routeConfigurationId: http-error
    from:
      uri: platform-http:/metrics
      parameters: {httpMethodRestrict: GET}
      steps:
        - bean: {ref: metrics, method: scrape}
