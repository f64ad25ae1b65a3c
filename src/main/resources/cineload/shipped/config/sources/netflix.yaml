name: Netflix
parts:
  has: ["*CONTENT_INTERACTION/*"]
  lists: ["*ViewingActivity.csv", "*Ratings.csv", "*MyList.csv"]
layouts:
  # Ratings.csv. Thumbs are on no scale, so only stars are taken.
  - columns: [Profile Name, Title Name, Star Value]
    roles: {title: Title Name, rating: Star Value, rated-on: Event Utc Ts, profile: Profile Name}
    rating-scale: 5
    time-zone: UTC
  # MyList.csv
  - columns: [Profile Name, Title Name]
    roles: {title: Title Name, profile: Profile Name}
  # ViewingActivity.csv, with a row for each sitting.
  - columns: [[Profile Name, Profilname], [Title, Titel]]
    roles:
      title: [Title, Titel]
      date: [Start Time, Startzeit]
      played: [Duration, Dauer]
      profile: [Profile Name, Profilname]
    time-zone: UTC
    episodes-in-titles: true
    skip-if: {Supplemental Video Type: "*"}
  # NetflixViewingHistory.csv
  - columns: [[Title, Titel, Titre, Título, Titolo], [Date, Datum, Data, Fecha]]
    no-other-columns: true
    episodes-in-titles: true
