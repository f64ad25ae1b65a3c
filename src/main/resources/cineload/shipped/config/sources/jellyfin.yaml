# The answer to /Items, which Emby gives in the same form.
name: Jellyfin
# It gives only the latest viewings, so the earlier versions still count.
versions: add
columns: [Name, UserData.Played]
roles:
  title: Name
  other-title: OriginalTitle
  year: ProductionYear
  id: ProviderIds.Imdb
  type: Type
  series: SeriesName
  season: ParentIndexNumber
  episode: IndexNumber
  rating: UserData.Rating
  date: UserData.LastPlayedDate
  seen: UserData.Played
rating-scale: 10
time-zone: UTC
skip-if: {Type: [Audio*, Music*, "*Folder", BoxSet, Playlist, Photo*, Trailer, Season]}
