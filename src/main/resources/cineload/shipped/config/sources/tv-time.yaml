name: TV Time
versions: replace
parts:
  has: [tracking-prod-records*.csv]
  lists: [tracking-prod-records*.csv, tv_show_rate.csv, followed_tv_show.csv]
time-zone: UTC
layouts:
  # tracking-prod-records.csv, a log of events.
  - columns: [type, entity_type, created_at, [movie_name, series_name]]
    roles:
      title: movie_name
      year: release_date
      type: entity_type
      series: series_name
      season: season_number
      episode: episode_number
      date: created_at
      seen: []
    seen-if: {type: [watch, rewatch]}
    skip-if: {type: [count-*, time-count, rewatch_count, last-episode-watched]}
  # tracking-prod-records-v2.csv, which has the episodes.
  - columns: [key, series_name, created_at, user_id]
    roles:
      title: movie_name
      series: series_name
      season: season_number
      episode: episode_number
      date: created_at
    seen-if: {key: [watch-*, rewatch-*]}
    skip-if: {key: tracking-stats*}
  - columns: [tv_show_name, tv_show_id]
    roles: {series: tv_show_name, rating: rating, rated-on: updated_at}
    rating-scale: 5
