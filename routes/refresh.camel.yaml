- route:
    id: refresh
    description: Queues the stalest films on the schedule in CINELOAD_REFRESH_CRON, behind all imports
    precondition: "{{refreshing}}"
    routeConfigurationId: try-later
    from:
      uri: quartz:refresh
      parameters:
        cron: "{{cineload.refresh.cron}}"
      steps:
        - bean: {ref: refreshes, method: "start({{cineload.refresh.budget}})"}
        - filter:
            simple: "${body} > 0"
            steps:
              - log: "Refreshing the stalest films: ${body}"
