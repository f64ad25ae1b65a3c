# The pages for people.

- route:
    id: web-dashboard
    description: Imports, their progress, and a place to drop files
    precondition: "{{watching}}"
    routeConfigurationId: http-error
    from:
      uri: platform-http:/
      parameters: {httpMethodRestrict: GET}
      steps:
        - bean: {ref: site, method: dashboard}

- route:
    id: web-review
    description: An import's rows beside their candidates
    precondition: "{{watching}}"
    routeConfigurationId: http-error
    from:
      uri: platform-http:/review/{id}
      parameters: {httpMethodRestrict: GET}
      steps:
        - bean: {ref: site, method: review}

- route:
    id: web-correct
    description: A correction from the review page
    precondition: "{{watching}}"
    routeConfigurationId: http-error
    from:
      uri: platform-http:/review/{id}
      parameters: {httpMethodRestrict: POST}
      steps:
        - bean: {ref: site, method: correct}

- route:
    id: web-catalogue
    description: The loaded films
    precondition: "{{watching}}"
    routeConfigurationId: http-error
    from:
      uri: platform-http:/catalogue
      parameters: {httpMethodRestrict: GET}
      steps:
        - bean: {ref: site, method: catalogue}

- route:
    id: web-assets
    description: The style sheet, the script and the icon
    precondition: "{{watching}}"
    routeConfigurationId: http-error
    from:
      uri: platform-http:/assets/{file}
      parameters: {httpMethodRestrict: GET}
      steps:
        - bean: {ref: site, method: asset}
