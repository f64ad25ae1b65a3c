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
