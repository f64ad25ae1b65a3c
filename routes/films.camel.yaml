# The place for your own steps; docs/routes.md has recipes.

- route:
    id: film
    description: Each matched film, on its way to the database
    from:
      uri: direct:film
      steps:
        # The body is the film: ${body.title}, ${body.year}, ${body.imdbRating} and so on.
        # Add a second destination above this step, or put this step inside a filter.
        - to: direct:store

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
