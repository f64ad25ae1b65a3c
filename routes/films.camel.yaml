# Yours to edit: the place for a filter on what OMDb says. docs/routes.md has recipes.
- route:
    id: film
    description: Each matched film, on its way to the database
    from:
      uri: direct:film
      steps:
        # The body is the film: ${body.title}, ${body.year}, ${body.imdbRating} and so on.
        # To drop films, put this step inside a filter. Their rows get the status "skipped".
        - to: direct:store
