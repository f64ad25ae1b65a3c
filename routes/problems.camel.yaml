# Yours to edit: the place for an alert. docs/routes.md has a webhook.
- route:
    id: problem
    description: Each refused file, failure, rejected route edit and pause, once when it begins
    routeConfigurationId: best-effort
    from:
      uri: direct:problem
      steps:
        # The body has kind (refused, source, destination, routes or paused), name, cause and at.
        - log:
            loggingLevel: DEBUG
            message: "${body.kind} ${body.name}: ${body.cause}"
