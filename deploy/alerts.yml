# Prometheus alert rules for cineload. They expect a scrape job named "cineload" that reads /metrics.
groups:
  - name: cineload
    rules:
      - alert: CineloadDown
        expr: up{job="cineload"} == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: cineload does not answer.

      - alert: CineloadFileRefused
        # It lasts until a file of that name loads, or the refusal is dismissed on the page.
        expr: cineload_open_problems{kind="refused"} > 0
        labels: {severity: warning}
        annotations:
          summary: A file was refused. The page and "cineload status" give the cause.

      - alert: CineloadSourceFailing
        expr: cineload_open_problems{kind="source"} > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: A source of lists is failing. The page and the log give the cause.

      - alert: CineloadDestinationFailing
        expr: cineload_open_problems{kind="destination"} > 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: The database or another destination is failing. The log gives the cause.

      - alert: CineloadRowsSetAside
        expr: cineload_set_aside_rows > 0
        labels: {severity: warning}
        annotations:
          summary: A destination has refused {{ $value }} rows. "cineload replay --set-aside" sends them again.

      - alert: CineloadRoutesFaulty
        expr: cineload_open_problems{kind="routes"} > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: An edit of the routes was rejected, or a route keeps failing. The log gives the cause.

      - alert: CineloadNeedsKey
        expr: cineload_paused{cause=~"bad_key|no_key"} == 1
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: The OMDb key is missing or invalid, so lookups are paused.

      # A spent quota is renewed within a day, so a shorter pause is normal.
      - alert: CineloadPausedForADay
        expr: cineload_open_problems{kind="paused"} > 0
        for: 25h
        labels: {severity: warning}
        annotations:
          summary: Lookups have been paused for more than a day.

      # Name your feed here, and allow a little more than the time between its versions.
      - alert: CineloadFeedStale
        expr: time() - cineload_list_last_success_timestamp_seconds{list="diary.rss"} > 2 * 24 * 3600
        labels: {severity: warning}
        annotations:
          summary: The list {{ $labels.list }} has not arrived for two days.
