# Yours to edit: the place for a notification. docs/routes.md has a webhook.
- route:
    id: import-finished
    description: Each import, once its result file is written
    routeConfigurationId: best-effort
    from:
      uri: direct:import-finished
      steps:
        # The body is the import: ${body.id}, ${body.name}, ${body.loaded} and so on.
        - log:
            loggingLevel: DEBUG
            message: "Import ${body.id} has ended"
