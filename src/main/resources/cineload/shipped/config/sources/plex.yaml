name: Plex
# It gives only the latest viewings, so the earlier versions still count.
versions: add
rating-scale: 10
skip-if: {type: [track, clip, photo, playlist]}
layouts:
  # The server's history, with a row for each play.
  - columns: [historyKey, viewedAt]
    roles:
      title: title
      year: originallyAvailableAt
      series: grandparentTitle
      season: parentIndex
      episode: index
      date: viewedAt
      profile: accountID
  # A library, from the server or from Tautulli's export.
  - columns: [ratingKey, title]
    roles:
      title: title
      other-title: originalTitle
      year: year
      id: [Guid.id, Guid, guids.id, guids]
      series: grandparentTitle
      season: parentIndex
      episode: index
      rating: userRating
      date: lastViewedAt
    # A film that was only started has a date and no count.
    seen-if: {viewCount: [1*, 2*, 3*, 4*, 5*, 6*, 7*, 8*, 9*]}
